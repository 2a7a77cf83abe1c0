import { type Client } from 'rollbook/client';
import { conquest } from '@rollbook/conquest';
import { LocalMatch, playOut, range } from 'rollbook/engine';
import type { Server } from '@rollbook/server';
import { z } from 'zod';
import { makeCharacter } from '../characters';
import { playSample, send, signIn } from '../history';
import { ADMIN } from '../stage';
import { storeMatch } from '../store-match';

const CHARACTERS = 50;
/** The most events must be folded just before a snapshot. */
export const BEFORE_A_SNAPSHOT = 245;

/** A store in which lists are long and matches have a past, with one account that has much of everything. */
export interface World {
  readonly token: string;
  /** The fields that lead to long matches. Those that lead to the most matches lead to short ones. */
  readonly longMatches: readonly string[];
  /** The id of a thing of each kind, by its name in lower case. The match is long, and has ended. */
  readonly ids: Readonly<Record<string, string>> & Readonly<Record<'account' | 'match' | 'lobby', string>>;
}

/** `matches` is the number of whole Conquest matches of that account, and `sample` the other players' events. */
export async function buildWorld(server: Server, size: { matches: number; sample: number }): Promise<World> {
  const { id: account, client } = await signIn(server, 'register', { ...ADMIN, email: 'owner@example.test' });
  let character = '';
  for (let made = 0; made < CHARACTERS; made++) character = (await makeCharacter(server, account)).terms.id;
  const { listing, item } = await playSample(server, size.sample);
  const lobby = await playRatedMatch(server, client);

  let match = '';
  for (let turn = 0, stored = 0; stored < size.matches; turn++) {
    const seats = range(conquest.seats.max).map((seat) => ({
      // A seat with no account would be played by the server's bot while the match is being stored.
      account: seat ? `${account}${seat}` : account,
      host: !seat,
      seniority: seat,
    }));
    const local = new LocalMatch(conquest, { seed: `worst${String(turn).padStart(15, '0')}`, terms: { seats } });
    playOut(local);
    if (local.match.version < BEFORE_A_SNAPSHOT) continue;
    await storeMatch(server, local, { account });
    stored++;
    match = local.match.terms.id;
  }
  await send(client, `resign(matchId: "${await send(client, 'startSolo(game: "crawler")')}")`);
  await send(client, 'startSolo(game: "platformer")');
  const form = 'game: "shelfie", name: "Open", format: SWISS, rounds: 3, startsAt: "2200-01-01T00:00:00Z"';
  const tournament = await send(client, `createTournament(${form})`);
  await send(client, `joinTournament(tournamentId: "${tournament}")`);
  const ids = { account, player: account, character, listing, item, lobby, match, tournament };
  return { token: client.token ?? '', ids, longMatches: ['me', 'matches', 'nodes'] };
}

/** Leaves a lobby with a match, a chat and rating changes. */
async function playRatedMatch({ url }: Server, host: Client): Promise<string> {
  const { client: guest } = await signIn({ url }, 'register', { ...ADMIN, email: 'rival@example.test' });
  const lobby = await send(host, 'createLobby(game: "shelfie", seats: 2, rated: true)');
  await send(guest, `joinLobby(lobbyId: "${lobby}")`);
  await send(guest, `sendMessage(lobbyId: "${lobby}", text: "Good luck")`);
  for (const player of [host, guest]) await send(player, `setReady(lobbyId: "${lobby}", ready: true)`);
  const started = await host.request(`{ lobby(id: "${lobby}") { match { id } } }`);
  const { id } = z.object({ match: z.object({ id: z.string() }) }).parse(started.lobby).match;
  await send(guest, `resign(matchId: "${id}")`);
  return lobby;
}
