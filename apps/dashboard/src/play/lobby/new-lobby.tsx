import { Users } from 'lucide-react';
import { useState } from 'react';
import { CreateLobby, LeaveLobby, type VariablesOf } from 'rollbook/client';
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
import { Invite } from './invite-by-name';

export const ON_ABANDON: readonly Choice<AbandonPolicy>[] = [
  { value: 'BOT', label: 'A bot stands in' },
  { value: 'ABORT', label: 'The match is aborted' },
];

interface NewLobbyProps {
  games: readonly HostedGame[];
  label: string;
  /** A player to invite to it. */
  invitee?: { id: string; name: string };
}

export function NewLobbyDialog({ games, label, invitee }: NewLobbyProps) {
  const [chosen, choose] = useState<string>();
  const game = games.find(({ id }) => id === chosen) ?? games[0];
  if (!game) return null;
  const choices = games.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <Dialog
      trigger={<Button icon={Users}>{label}</Button>}
      title={`A new ${game.title} lobby`}
      description={
        invitee
          ? `${invitee.name} gets an invitation to it.`
          : 'You get a link to send to friends, and can fill seats with bots.'
      }
    >
      <WithAccount>
        {games.length > 1 && <Select label="Game" choices={choices} value={game.id} onChange={choose} />}
        <NewLobbyForm key={game.id} game={game} invitee={invitee?.id} />
      </WithAccount>
    </Dialog>
  );
}

async function openLobby(form: VariablesOf<typeof CreateLobby>, invitee: string | undefined): Promise<string> {
  const lobbyId = (await api().request(CreateLobby, form)).createLobby.id;
  try {
    if (invitee !== undefined) await api().request(Invite, { lobbyId, accountId: invitee });
  } catch (refusal) {
    await api().request(LeaveLobby, { lobbyId });
    throw refusal;
  }
  return lobbyPath(lobbyId);
}

function NewLobbyForm({ game, invitee }: { game: HostedGame; invitee: string | undefined }) {
  const [seats, setSeats] = useState(invitee === undefined ? game.maxSeats : fewestSeats(game));
  const [time, setTime] = useState(perTurn(300));
  const [onAbandon, setOnAbandon] = useState<AbandonPolicy>('BOT');
  const [options, setOptions] = useState<Options>({});
  const create = useNavigatingTask((form: VariablesOf<typeof CreateLobby>) => openLobby(form, invitee));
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
