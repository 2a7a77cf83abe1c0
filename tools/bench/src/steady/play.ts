import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { conquest } from '@rollbook/conquest';
import { shelfie } from '@rollbook/shelfie';
import { AddBot, createClient, CreateLobby, FollowMatch, JoinLobby, JoinQueue, LeaveLobby } from 'rollbook/client';
import { MessageSent, MyWait, OpenMatch, Register, Resign, RollbookError, SendMessage } from 'rollbook/client';
import { SetReady, StartMatch, type Client, type Document, type MatchProgress } from 'rollbook/client';
import { publicDice, type Game } from 'rollbook/engine';

/** Each table makes a move on this beat, however long the last one took. */
const BEAT_MS = 500;
/** A match that has not ended after so many beats is resigned. */
const MAX_BEATS = 60;
const BEATS_TO_A_REMARK = 15;

const Act: Document<unknown, { id: string; action: unknown; version: number }> = `
  mutation ($id: ID!, $action: JSON!, $version: Int, $commandId: ID) {
    act(matchId: $id, action: $action, expectedVersion: $version, commandId: $commandId) { version } }`;
const AsGuest: Document<{ playAsGuest: { token: string } }, object> = 'mutation { playAsGuest { token } }';

export interface Tally {
  /** The milliseconds until each move of a person was answered. */
  readonly moves: number[];
  matches: number;
}

interface Sitting {
  readonly game: Game;
  readonly id: string;
  readonly lobbyId: string;
  readonly people: readonly Client[];
  /** One of the people, who lets every turn run out. */
  readonly absent?: Client;
}

/** Four tables, each of which plays one short match after another, on new sockets, until `over`. */
export async function playSteadily(url: string, tally: Tally, over: AbortSignal): Promise<void> {
  const tables = [
    ratedLobby(await register(url), await register(url)),
    quickMatch([await register(url), await register(url)]),
    againstABot(await register(url)),
    withAbsentGuest(await register(url)),
  ];
  await Promise.all(
    tables.map(async (sitDown) => {
      while (!over.aborted) {
        await playOut(await sitDown(), tally, over);
        tally.matches++;
      }
    }),
  );
}

async function register(url: string): Promise<Client> {
  const form = { email: `${randomUUID()}@example.test`, password: randomUUID() };
  return createClient({ url, token: (await createClient({ url }).request(Register, form)).register.token });
}

const start = async (host: Client, lobbyId: string) => (await host.request(StartMatch, { lobbyId })).startMatch.id;

const ratedLobby = (host: Client, guest: Client) => async (): Promise<Sitting> => {
  const lobbyId = (await host.request(CreateLobby, { game: conquest.id, seats: 2, rated: true })).createLobby.id;
  await guest.request(JoinLobby, { lobbyId });
  await guest.request(SetReady, { lobbyId, ready: true });
  return { game: conquest, id: await start(host, lobbyId), lobbyId, people: [host, guest] };
};

const quickMatch = (people: Client[]) => async (): Promise<Sitting> => {
  const game = shelfie;
  // The first resigns. They take turns, or their ratings would drift apart and each wait would take minutes.
  people.reverse();
  for (const person of people) await person.request(JoinQueue, { game: game.id });
  for (;;) {
    // Both ask, since the queue seats only those who are online.
    const [wait] = await Promise.all(people.map((person) => person.request(MyWait, { game: game.id })));
    const { status, match, lobby } = wait?.quickMatch ?? {};
    if (match && lobby) return { game, id: match.id, lobbyId: lobby.id, people };
    if (status !== 'WAITING') throw new Error(`A wait for a quick match is ${status}.`);
    await setTimeout(BEAT_MS);
  }
};

const againstABot = (host: Client) => async (): Promise<Sitting> => {
  const lobbyId = (await host.request(CreateLobby, { game: shelfie.id, seats: 2 })).createLobby.id;
  await host.request(AddBot, { lobbyId });
  return { game: shelfie, id: await start(host, lobbyId), lobbyId, people: [host] };
};

const withAbsentGuest = (host: Client) => async (): Promise<Sitting> => {
  const absent = createClient({ url: host.url });
  absent.setToken((await absent.request(AsGuest, {})).playAsGuest.token);
  const lobbyId = (await host.request(CreateLobby, { game: conquest.id, seats: 2, turnSeconds: 2 })).createLobby.id;
  await absent.request(JoinLobby, { lobbyId });
  return { game: conquest, id: await start(host, lobbyId), lobbyId, people: [host, absent], absent };
};

async function playOut({ game, id, lobbyId, people, absent }: Sitting, tally: Tally, over: AbortSignal) {
  const seen = new Map<Client, MatchProgress>();
  for (const person of people) {
    const { match } = await person.request(OpenMatch, { id });
    if (!match) throw new Error('A match that began cannot be read.');
    seen.set(person, match);
    const next = ({ matchUpdated }: { matchUpdated: { match: MatchProgress } }) => seen.set(person, matchUpdated.match);
    person.subscribe(FollowMatch, { id, after: match.version }, { next });
    person.subscribe(MessageSent, { lobbyId }, { next: () => undefined });
  }

  const isOn = () => [...seen.values()].every(({ status }) => status === 'ACTIVE');
  for (let beat = 0; beat < MAX_BEATS && isOn() && !over.aborted; beat++) {
    const rest = setTimeout(BEAT_MS);
    const mover = [...seen].find(([person, { toAct, seat }]) => person !== absent && toAct.includes(seat ?? -1));
    if (mover) await move(game, ...mover, tally);
    if (beat % BEATS_TO_A_REMARK === 0) await people[0]?.request(SendMessage, { lobbyId, text: 'Good luck.' });
    await rest;
  }

  for (const person of people) {
    await person.request(Resign, { matchId: id }).catch(unlessOvertaken);
    await person.request(LeaveLobby, { lobbyId }).catch(unlessOvertaken);
    person.close();
  }
}

async function move(game: Game, person: Client, { id, view, version, seat }: MatchProgress, tally: Tally) {
  const action = game.bot(view, publicDice('steady', id, version), seat ?? 0);
  const began = performance.now();
  await person
    .request(Act, { id, action, version })
    .then(() => tally.moves.push(performance.now() - began), unlessOvertaken);
}

/** A timeout, a bot or the match's end may have come first. */
function unlessOvertaken(error: unknown): void {
  if (!(error instanceof RollbookError && ['REFUSED', 'CONFLICT'].includes(error.code))) throw error;
}
