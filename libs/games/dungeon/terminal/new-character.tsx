import { CreateCharacter, RollAttributes } from 'rollbook/client';
import { range, wordsOf } from 'rollbook/engine';
import {
  bold,
  cycled,
  Dialog,
  dim,
  entropy,
  FormDialog,
  Lines,
  styled,
  useHost,
  type Answers,
  type Field,
} from 'rollbook/terminal';
import { useEffect, useEffectEvent, useState } from 'react';
import { baseValuesOf } from '../rules';

const ATTRIBUTES = ['strength', 'intellect', 'agility', 'constitution'] as const;
const USES = ['attack', 'searching', 'attack and defence', 'HP and defence'];
const NAMING: readonly Field[] = [{ name: 'name' }, { name: 'description', initial: '', help: 'Optional.' }];

export function NewCharacter({ close }: { readonly close: () => void }) {
  const { client, attempt } = useHost();
  const [rolls, setRolls] = useState<readonly number[] | null>(null);
  const giveUp = useEffectEvent(close);
  useEffect(() => {
    const roll = async () => setRolls((await client.request(RollAttributes, { entropy: entropy() })).rollAttributes);
    void attempt(roll).then((rolled) => rolled || giveUp());
  }, [client, attempt]);
  return rolls && <Assigning rolls={rolls} close={close} />;
}

function Assigning({ rolls, close }: { readonly rolls: readonly number[]; readonly close: () => void }) {
  const { client, attempt, openMatch } = useHost();
  // Indexes into the rolls, one for each attribute and then the one left out. The best rolls start on those that help survival.
  const [places, setPlaces] = useState(() => {
    const [first = 0, second = 0, third = 0, ...rest] = range(rolls.length).sort(
      (one, other) => (rolls[other] ?? 0) - (rolls[one] ?? 0),
    );
    return [third, ...rest.slice(0, 1), second, first, ...rest.slice(1)];
  });
  const [row, setRow] = useState(0);
  const [naming, setNaming] = useState(false);
  const byAttribute = (numbers: readonly number[]) => {
    const [strength = 0, intellect = 0, agility = 0, constitution = 0] = numbers;
    return { strength, intellect, agility, constitution };
  };
  const values = places.map((index) => rolls[index] ?? 0);

  /** Swaps with whichever attribute has the next roll. */
  function change(step: number) {
    const held = places[row] ?? 0;
    const wanted = cycled(range(rolls.length), held, step);
    setPlaces(places.map((index) => (index === held ? wanted : index === wanted ? held : index)));
  }
  const submit = (answer: Answers) =>
    attempt(async () => {
      const variables = { ...byAttribute(places), name: answer('name'), description: answer('description') };
      openMatch((await client.request(CreateCharacter, variables)).createCharacter.id);
    });
  if (naming)
    return <FormDialog title="Name your character" fields={NAMING} submit={submit} close={() => setNaming(false)} />;

  const { att, def, per, hp } = baseValuesOf(byAttribute(values));
  const lines = [
    ...ATTRIBUTES.map((attribute, at) => [
      styled(`${at === row ? '>' : ' '} ${wordsOf(attribute).padEnd(13)}`, at === row && 'bold'),
      ...rolls.map((roll, index) =>
        index === places[at] ? bold(`[${String(roll).padStart(2)}]`) : dim(` ${String(roll).padStart(2)} `),
      ),
      dim(`  ${USES[at] ?? ''}`),
    ]),
    '',
    bold(`  HP ${hp}   ATT ${att}   DEF ${def}   PER ${per}`),
  ];
  const moveBy = (step: number) => () => setRow(cycled(range(ATTRIBUTES.length), row, step));
  return (
    <Dialog
      title="Give four of your five rolls to the attributes"
      height={lines.length}
      hints={['↑↓ attribute', '←→ roll', 'Enter go on', 'Esc back']}
      keys={{
        up: moveBy(-1),
        down: moveBy(1),
        left: () => change(-1),
        right: () => change(1),
        enter: () => setNaming(true),
      }}
      close={close}
    >
      <Lines lines={lines} />
    </Dialog>
  );
}
