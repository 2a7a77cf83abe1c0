import { useState } from 'react';
import { ChoiceFilter, Select, TextField, useAddress, useChoice, useFilter } from 'rollbook/react';
import type { ListingFilter, ListingOrder } from '../../generated/graphql';
import { ITEM_CLASSES, ITEM_TYPES, RARITIES, readAmount, TRAITS } from '../../rules';

const MAX_TEXT_LENGTH = 100;
const MAX_BOUND = 2 ** 31 - 1;

const ORDERS = [
  { value: 'NEWEST', label: 'Newest' },
  { value: 'OLDEST', label: 'Oldest' },
  { value: 'CHEAPEST', label: 'Cheapest' },
  { value: 'DEAREST', label: 'Dearest' },
  { value: 'MOST_ATT', label: 'Most ATT' },
  { value: 'MOST_DEF', label: 'Most DEF' },
  { value: 'MOST_PER', label: 'Most PER' },
  { value: 'MOST_HP', label: 'Most HP' },
] as const;

const BOUNDS = {
  minPrice: 'Lowest price',
  maxPrice: 'Highest price',
  minAtt: 'Least ATT',
  minDef: 'Least DEF',
  minPer: 'Least PER',
  minHp: 'Least HP',
} satisfies Partial<Record<keyof ListingFilter, string>>;

function boundIn(text: string | null): number | null {
  const bound = readAmount(text ?? '');
  return typeof bound === 'number' && Number.isInteger(bound) && Math.abs(bound) <= MAX_BOUND ? bound : null;
}

function useOrder(): [ListingOrder, (order: ListingOrder) => void] {
  const [order, setOrder] = useChoice(
    'order',
    ORDERS.map(({ value }) => value),
  );
  return [order ?? 'NEWEST', setOrder];
}

/** What the address asks of the market. */
export function useMarketSearch(): { filter: ListingFilter; order: ListingOrder } {
  const { parameters } = useAddress();
  const filter = {
    text: parameters.get('text')?.trim().slice(0, MAX_TEXT_LENGTH) || null,
    class: useChoice('class', ITEM_CLASSES)[0],
    type: useChoice('type', ITEM_TYPES)[0],
    trait: useChoice('trait', TRAITS)[0],
    rarity: useChoice('rarity', RARITIES)[0],
    ...Object.fromEntries(Object.keys(BOUNDS).map((name) => [name, boundIn(parameters.get(name))])),
  };
  return { filter, order: useOrder()[0] };
}

export function Filters() {
  const [order, setOrder] = useOrder();
  const { parameters } = useAddress();
  const [narrowed] = useState(() =>
    ['type', 'trait', 'rarity', ...Object.keys(BOUNDS)].some((name) => parameters.has(name)),
  );
  return (
    <search className="grid grid-cols-2 gap-3 md:grid-cols-4">
      <Typed name="text" label="Search" className="col-span-2" />
      <ChoiceFilter name="class" label="Class" values={ITEM_CLASSES} />
      <Select label="Order" choices={ORDERS} value={order} onChange={setOrder} />
      <details open={narrowed} className="col-span-full">
        <summary className="w-fit py-1 text-sm font-medium">More filters</summary>
        <div className="mt-2 grid grid-cols-2 gap-3 md:grid-cols-5 xl:grid-cols-9">
          <ChoiceFilter name="type" label="Type" values={ITEM_TYPES} />
          <ChoiceFilter name="trait" label="Trait" values={TRAITS} />
          <ChoiceFilter name="rarity" label="Rarity" values={RARITIES} />
          {Object.entries(BOUNDS).map(([name, label]) => (
            <Typed key={name} name={name} label={label} numeric />
          ))}
        </div>
      </details>
    </search>
  );
}

function Typed({
  name,
  numeric,
  ...labelling
}: {
  name: string;
  label: string;
  numeric?: boolean;
  className?: string;
}) {
  const [text, setText] = useFilter(name);
  const mistaken = numeric && text !== null && boundIn(text) === null;
  return (
    <TextField
      {...labelling}
      defaultValue={text ?? ''}
      maxLength={MAX_TEXT_LENGTH}
      inputMode={numeric ? 'numeric' : 'search'}
      aria-invalid={mistaken}
      hint={mistaken ? 'Ignored: use a whole number with no point, up to two billion.' : undefined}
      onChange={({ target }) => setText(target.value)}
    />
  );
}
