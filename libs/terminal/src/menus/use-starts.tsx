import { AddBot, CreateLobby, JoinLobby, StartDaily, StartMatch, StartSolo, type LobbyFields } from 'rollbook/client';
import { range } from 'rollbook/engine';
import { entropy } from '../session/entropy';
import type { GameInfo } from '../session/open-session';
import { useShell } from '../session/shell';
import { FormDialog, type Answers, type Field } from '../widgets/form';
import { parseCount, parseNumber } from '../widgets/numbers';
import { optionsForm, YES_OR_NO } from './options';

const LOBBY_FIELDS: readonly Field[] = [
  {
    name: 'time',
    initial: '300',
    help: 'The seconds for each turn, or a clock: 3+2 gives each seat 3 minutes, and 2 seconds after each turn.',
  },
  { name: 'rated', among: YES_OR_NO, help: 'A match with a bot never counts.' },
  { name: 'password', initial: '', secret: true, help: 'With a password, the lobby and its matches are private.' },
];

function timeControlIn(text: string) {
  const plus = text.indexOf('+');
  if (plus < 0) return { turnSeconds: parseCount(text, "A turn's seconds") };
  const seconds = parseCount(
    String(Math.round(60 * parseNumber(text.slice(0, plus), 'The minutes'))),
    "The clock's seconds",
  );
  return { clock: { seconds, increment: parseCount(text.slice(plus + 1), 'The increment') } };
}

type Start = (options: Record<string, unknown>, answer: Answers) => Promise<void>;

/** The ways into a match of a game. Each asks for what it needs first. */
export function useStarts(info: GameInfo) {
  const { id: game, title, minSeats, maxSeats, botLevels, optionsSchema, rankedOptionsSchema } = info;
  const { client, account, go, show, ask, attempt } = useShell();
  const fewest = Math.max(2, minSeats);
  const seats: Field = {
    name: 'seats',
    among: range(maxSeats + 1)
      .slice(fewest)
      .map(String),
  };

  const levels: Field[] = botLevels.length > 0 ? [{ name: 'level', among: botLevels, initial: 'NORMAL' }] : [];

  function withForm(heading: string, own: readonly Field[], schema: unknown, start: Start) {
    const options = optionsForm(schema);
    const fields = [...own, ...options.fields];
    const submit = (answer: Answers) => attempt(() => start(options.read(answer), answer));
    return () => {
      if (fields.length === 0) void submit(() => '');
      else show((close) => <FormDialog title={`${title}: ${heading}`} fields={fields} submit={submit} close={close} />);
    };
  }

  function join({ id, private: locked, seats: taken }: LobbyFields) {
    const submit = (password?: string) =>
      attempt(async () => {
        await client.request(JoinLobby, { lobbyId: id, password });
        go({ at: 'lobby', id });
      });
    const isSeated = taken.some((seat) => seat.account && seat.account.id === account?.id);
    if (isSeated || !account) go({ at: 'lobby', id });
    else if (locked) ask({ label: 'Password:', secret: true, submit });
    else void submit();
  }

  return {
    join,
    solo: withForm('new game', [], optionsSchema, async (options) => {
      const { startSolo } = await client.request(StartSolo, { game, options, entropy: entropy() });
      go({ at: 'match', id: startSolo.id });
    }),
    daily: withForm('daily challenge', [], rankedOptionsSchema, async (options) => {
      const { startDaily } = await client.request(StartDaily, { game, options });
      go({ at: 'match', id: startDaily.id });
    }),
    lobby: withForm(
      'new lobby',
      [{ ...seats, initial: String(maxSeats) }, ...LOBBY_FIELDS],
      optionsSchema,
      async (options, answer) => {
        const { createLobby } = await client.request(CreateLobby, {
          game,
          seats: Number(answer('seats')),
          ...timeControlIn(answer('time')),
          rated: answer('rated') === 'Yes',
          password: answer('password') || null,
          options,
        });
        go({ at: 'lobby', id: createLobby.id });
      },
    ),
    againstBots: withForm('against bots', [seats, ...levels], optionsSchema, async (options, answer) => {
      const wanted = Number(answer('seats'));
      const { createLobby } = await client.request(CreateLobby, { game, seats: wanted, options });
      const lobbyId = createLobby.id;
      const level = botLevels.find((each) => each === answer('level'));
      for (let seated = 1; seated < wanted; seated++) await client.request(AddBot, { lobbyId, level });
      const { startMatch } = await client.request(StartMatch, { lobbyId, entropy: entropy() });
      go({ at: 'match', id: startMatch.id });
    }),
  };
}
