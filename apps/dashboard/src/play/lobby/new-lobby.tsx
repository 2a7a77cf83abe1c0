import { Users } from 'lucide-react';
import { useState } from 'react';
import { CreateLobby, type VariablesOf } from 'rollbook/client';
import { range } from 'rollbook/engine';
import { WithAccount } from '@rollbook/react/account/welcome';
import { api } from '@rollbook/react/api/client';
import { lobbyPath } from '@rollbook/react/navigation/paths';
import { useNavigatingTask } from '@rollbook/react/navigation/use-navigating-task';
import { Button } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Checkbox, Select, TextField, type Choice } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';
import { fewestSeats, type HostedGame } from '../../games/hosted-games';
import type { AbandonPolicy } from '../../generated/graphql';
import { OptionFields, type Options } from '../option-fields';
import { perTurn, TimeControlField } from '../time-control';

export const ON_ABANDON: readonly Choice<AbandonPolicy>[] = [
  { value: 'BOT', label: 'A bot stands in' },
  { value: 'ABORT', label: 'The match is aborted' },
];

export function NewLobbyDialog({ games, label }: { games: readonly HostedGame[]; label: string }) {
  const [chosen, choose] = useState<string>();
  const game = games.find(({ id }) => id === chosen) ?? games[0];
  if (!game) return null;
  const choices = games.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <Dialog
      trigger={<Button icon={Users}>{label}</Button>}
      title={`A new ${game.title} lobby`}
      description="You get a link to send to friends, and can fill seats with bots."
    >
      <WithAccount>
        {games.length > 1 && <Select label="Game" choices={choices} value={game.id} onChange={choose} />}
        <NewLobbyForm key={game.id} game={game} />
      </WithAccount>
    </Dialog>
  );
}

function NewLobbyForm({ game }: { game: HostedGame }) {
  const [seats, setSeats] = useState(game.maxSeats);
  const [time, setTime] = useState(perTurn(300));
  const [onAbandon, setOnAbandon] = useState<AbandonPolicy>('BOT');
  const [options, setOptions] = useState<Options>({});
  const create = useNavigatingTask(async (form: VariablesOf<typeof CreateLobby>) =>
    lobbyPath((await api().request(CreateLobby, form)).createLobby.id),
  );
  const sizes = range(game.maxSeats + 1)
    .slice(fewestSeats(game))
    .map((value) => ({ value, label: String(value) }));
  const terms = { game: game.id, seats, ...time, onAbandon, options };
  return (
    <Form
      submit="Create the lobby"
      status={create}
      onSubmit={(field) =>
        create.mutate({ ...terms, password: field('password') || null, rated: field('rated') !== '' })
      }
    >
      <Select label="Seats" choices={sizes} value={seats} onChange={setSeats} />
      <TimeControlField value={time} onChange={setTime} />
      <OptionFields game={game} options={options} onChange={setOptions} />
      {!time.clock && (
        <Select label="After two missed turns" choices={ON_ABANDON} value={onAbandon} onChange={setOnAbandon} />
      )}
      <TextField
        label="Lobby password (optional)"
        name="password"
        autoComplete="off"
        hint="Makes the lobby private. Those whom you send its link need not know the password."
      />
      <Checkbox label="Rated, unless a bot is seated" name="rated" />
    </Form>
  );
}
