import { Trophy } from 'lucide-react';
import { useState } from 'react';
import type { VariablesOf } from 'rollbook/client';
import { range } from 'rollbook/engine';
import { WithAccount } from '@rollbook/react/account/welcome';
import { api } from '@rollbook/react/api/client';
import { tournamentPath } from '@rollbook/react/navigation/paths';
import { useNavigatingTask } from '@rollbook/react/navigation/use-navigating-task';
import { Button } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Checkbox, Select, TextField, type Choice } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';
import { fewestSeats, type HostedGame } from '../../games/hosted-games';
import { graphql } from '../../generated';
import type { TournamentFormat } from '../../generated/graphql';
import { OptionFields, type Options } from '../option-fields';
import { TimeControlField, withClock } from '../time-control';
import { FORMAT_RULES } from './words';

const CreateTournament = graphql(`
  mutation CreateTournament(
    $game: ID!
    $name: String!
    $format: TournamentFormat!
    $startsAt: DateTime!
    $minutes: Int
    $rounds: Int
    $seats: Int
    $rated: Boolean
    $password: String
    $turnSeconds: Int
    $clock: ClockInput
    $options: JSON
    $commandId: ID
  ) {
    createTournament(
      game: $game
      name: $name
      format: $format
      startsAt: $startsAt
      minutes: $minutes
      rounds: $rounds
      seats: $seats
      rated: $rated
      password: $password
      turnSeconds: $turnSeconds
      clock: $clock
      options: $options
      commandId: $commandId
    ) {
      id
    }
  }
`);

const FORMATS: readonly Choice<TournamentFormat>[] = [
  { value: 'ARENA', label: 'Arena' },
  { value: 'SWISS', label: 'Swiss' },
];
const SOON_MS = 15 * 60_000;

export function NewTournamentDialog({ games }: { games: readonly HostedGame[] }) {
  const [chosen, choose] = useState<string>();
  const game = games.find(({ id }) => id === chosen) ?? games[0];
  if (!game) return null;
  const choices = games.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <Dialog
      trigger={<Button icon={Trophy}>New tournament</Button>}
      title={`A new ${game.title} tournament`}
      description="It starts by itself at the time that you choose. To play in it, join it afterwards."
    >
      <WithAccount>
        {games.length > 1 && <Select label="Game" choices={choices} value={game.id} onChange={choose} />}
        <NewTournamentForm key={game.id} game={game} />
      </WithAccount>
    </Dialog>
  );
}

/** As a datetime-local field has it: by the reader's clock, with no zone. */
function localTime(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function NewTournamentForm({ game }: { game: HostedGame }) {
  const fewest = fewestSeats(game);
  const [format, setFormat] = useState<TournamentFormat>('ARENA');
  const [seats, setSeats] = useState(fewest);
  const [time, setTime] = useState(withClock(300, 3));
  const [options, setOptions] = useState<Options>({});
  const [soon] = useState(() => localTime(Date.now() + SOON_MS));
  const create = useNavigatingTask(async (form: VariablesOf<typeof CreateTournament>) =>
    tournamentPath((await api().request(CreateTournament, form)).createTournament.id),
  );
  const sizes = range(game.maxSeats + 1)
    .slice(fewest)
    .map((value) => ({ value, label: String(value) }));
  const isArena = format === 'ARENA';

  function submit(field: (name: string) => string) {
    const length = Number(field('length'));
    create.mutate({
      game: game.id,
      name: field('name'),
      format,
      startsAt: new Date(field('startsAt')).toISOString(),
      ...(isArena ? { minutes: length, seats } : { rounds: length }),
      ...time,
      options,
      password: field('password') || null,
      rated: field('rated') !== '',
    });
  }

  return (
    <Form submit="Create the tournament" status={create} onSubmit={submit}>
      <TextField label="Name" name="name" autoComplete="off" required />
      <Select
        label="Format"
        hint={FORMAT_RULES[format]}
        choices={fewest === 2 ? FORMATS : FORMATS.slice(0, 1)}
        value={format}
        onChange={setFormat}
      />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField
          label="Starts"
          name="startsAt"
          type="datetime-local"
          max="9999-01-01T00:00"
          defaultValue={soon}
          required
        />
        <TextField
          key={format}
          label={isArena ? 'Minutes' : 'Rounds'}
          hint={isArena ? undefined : 'It needs more players than rounds.'}
          name="length"
          type="number"
          min={1}
          defaultValue={isArena ? 45 : 3}
          required
        />
      </div>
      {isArena && sizes.length > 1 && (
        <Select label="Seats at a table" choices={sizes} value={seats} onChange={setSeats} />
      )}
      <TimeControlField value={time} onChange={setTime} />
      <OptionFields game={game} options={options} onChange={setOptions} />
      <TextField
        label="Tournament password (optional)"
        name="password"
        autoComplete="off"
        hint="Makes it private: others need it to join, and cannot see who plays."
      />
      <Checkbox label="Rated" name="rated" />
    </Form>
  );
}
