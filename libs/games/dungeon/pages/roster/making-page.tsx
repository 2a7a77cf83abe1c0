import { Dices } from 'lucide-react';
import { useState } from 'react';
import { itemAt, wordsOf } from 'rollbook/engine';
import {
  Button,
  ErrorNote,
  Form,
  Loaded,
  Page,
  Panel,
  Segments,
  TextArea,
  TextField,
  useQuery,
  Welcome,
} from 'rollbook/react';
import { baseValuesOf, capacityOf, suggestedRolls, type Attributes } from '../../rules';
import { useEnrolling, useStartMaking } from './making';
import { WaitingRolls } from './operations';

const ATTRIBUTES = [
  ['strength', 'Helps you hit'],
  ['intellect', 'Finds hidden items and short cuts'],
  ['agility', 'Helps you hit and dodge'],
  ['constitution', 'Your HP, defence and backpack'],
] as const;

export default function MakingPage() {
  const query = useQuery(WaitingRolls, {});
  return (
    <Page
      title="A new character"
      lead="The server rolls 3d6 five times. You keep four of the totals, and cannot roll again."
    >
      <Panel className="max-w-3xl">
        <Loaded query={query.isFetchedAfterMount ? query : { ...query, data: undefined }}>
          {({ me }) => {
            if (!me) return <Welcome />;
            if (me.attributeRolls)
              return <Assigning key={me.attributeRolls.join()} rolls={me.attributeRolls} playerName={me.name} />;
            return <Rolling />;
          }}
        </Loaded>
      </Panel>
    </Page>
  );
}

function Rolling() {
  const rolling = useStartMaking();
  return (
    <div className="grid justify-items-center gap-3 py-8">
      <Button tone="primary" icon={Dices} busy={rolling.isPending} onClick={() => rolling.mutate()}>
        Roll the dice
      </Button>
      {rolling.error && <ErrorNote error={rolling.error} />}
    </div>
  );
}

function Assigning({ rolls, playerName }: { rolls: readonly number[]; playerName: string }) {
  const [chosen, setChosen] = useState(() => suggestedRolls(rolls));
  const enrolling = useEnrolling(rolls);
  const attributes = { ...chosen };
  for (const [attribute] of ATTRIBUTES) attributes[attribute] = itemAt(rolls, chosen[attribute]);

  /** Taking another attribute's roll swaps the two, so that no roll is ever used twice. */
  function assign(attribute: keyof Attributes, roll: number) {
    const holder = ATTRIBUTES.find(([other]) => chosen[other] === roll)?.[0];
    setChosen({ ...chosen, ...(holder && { [holder]: chosen[attribute] }), [attribute]: roll });
  }

  const choices = rolls.map((total, index) => ({ value: index, label: String(total) }));
  return (
    <Form
      submit="Enrol"
      status={enrolling}
      onSubmit={(field) => enrolling.mutate({ ...chosen, name: field('name'), description: field('description') })}
    >
      <div className="grid gap-3">
        {ATTRIBUTES.map(([attribute, use]) => (
          <div key={attribute} className="grid items-center gap-1 sm:grid-cols-2 [&_button]:grow">
            <p className="text-sm font-medium">
              {wordsOf(attribute)} <span className="text-xs font-normal text-muted sm:block">{use}</span>
            </p>
            <Segments
              label={wordsOf(attribute)}
              choices={choices}
              value={chosen[attribute]}
              onChange={(roll) => assign(attribute, roll)}
            />
          </div>
        ))}
      </div>
      <Derived attributes={attributes} />
      <TextField
        label="Name"
        name="name"
        defaultValue={playerName}
        autoComplete="off"
        hint="At most 40 characters."
        required
      />
      <TextArea label="Description" name="description" rows={2} hint="If you like. At most 500 characters." />
    </Form>
  );
}

function Derived({ attributes }: { attributes: Attributes }) {
  const { att, def, per, hp } = baseValuesOf(attributes);
  const values = { ATT: att, DEF: def, PER: per, HP: hp, Slots: capacityOf({ attributes }) };
  return (
    <div role="status" aria-label="Derived values">
      <dl className="grid grid-cols-5 rounded-md bg-sunken py-2 text-center">
        {Object.entries(values).map(([name, value]) => (
          <div key={name}>
            <dt className="caption">{name}</dt>
            <dd className="font-display text-2xl tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
