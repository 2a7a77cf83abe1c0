import type { ResultOf } from 'rollbook/client';
import { spanOf } from 'rollbook/engine';
import { Checkbox, formatDay, formatNumber, Loaded, Table, useQuery, type Column } from 'rollbook/react';
import { useState } from 'react';
import type { Operation } from '../../operation';
import { ITEM_LORE, type Item } from '../../rules';

const PastPrices: Operation<'PastPrices'> = /* GraphQL */ `
  query PastPrices($type: DungeonItemType!, $trait: DungeonTrait, $rarity: DungeonRarity, $days: Int) {
    priceHistory(type: $type, trait: $trait, rarity: $rarity, days: $days) {
      day
      sales
      low
      median
      high
    }
  }
`;

const DAYS = 30;

type Day = ResultOf<typeof PastPrices>['priceHistory'][number];

function columnsFor(dearest: number): Column<Day>[] {
  const share = (price: number) => `${(100 * price) / Math.max(dearest, 1)}%`;
  return [
    { header: 'Day', cell: ({ day }) => <span className="whitespace-nowrap">{formatDay(day)}</span> },
    { header: 'Sold', numeric: true, cell: ({ sales }) => sales },
    { header: 'Median', numeric: true, cell: ({ median }) => formatNumber(median) },
    {
      header: 'Range',
      cell: ({ low, median, high }) => (
        <span className="grid min-w-20 gap-1 text-xs">
          {spanOf(formatNumber(low), formatNumber(high))}
          <span className="relative h-2 rounded-full bg-edge/20">
            <span
              className="absolute h-2 rounded-full bg-accent/40"
              style={{ left: share(low), width: share(high - low) }}
            />
            <span className="absolute size-2 -translate-x-1/2 rounded-full bg-accent" style={{ left: share(median) }} />
          </span>
        </span>
      ),
    },
  ];
}

/** What items of a type have fetched, day by day. */
export function PriceHistory({ item: { type, trait, rarity } }: { item: Pick<Item, 'type' | 'trait' | 'rarity'> }) {
  const [alike, setAlike] = useState(false);
  const query = useQuery(PastPrices, { type, days: DAYS, ...(alike && { trait, rarity }) }, { keepPrevious: true });
  const parts = [trait && 'trait', rarity && 'rarity'].filter(Boolean).join(' and ');
  return (
    <div className="grid grid-cols-1 gap-1">
      <p className="caption">{`Price history: ${ITEM_LORE[type].name}, ${DAYS} days`}</p>
      {parts && (
        <Checkbox
          label={`Only with the same ${parts}`}
          checked={alike}
          onChange={({ target }) => setAlike(target.checked)}
        />
      )}
      <Loaded query={query}>
        {({ priceHistory: days }) =>
          days.length === 0 ? (
            <p className="text-sm text-muted">None has been sold.</p>
          ) : (
            <Table
              label="Price history"
              columns={columnsFor(Math.max(...days.map(({ high }) => high)))}
              rows={days.toReversed()}
              keyOf={({ day }) => day}
              empty=""
            />
          )
        }
      </Loaded>
    </div>
  );
}
