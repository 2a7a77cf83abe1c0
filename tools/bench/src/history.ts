import { setTimeout } from 'node:timers/promises';
import { createClient, type Client } from 'rollbook/client';
import { conquest } from '@rollbook/conquest';
import { dungeon } from '@rollbook/dungeon';
import { itemAt, LocalMatch, playOut, range, type Game } from 'rollbook/engine';
import type { Server } from '@rollbook/server';
import { shelfie } from '@rollbook/shelfie';
import { sql } from 'kysely';
import { z } from 'zod';
import { makeCharacter } from './characters';
import { ADMIN } from './stage';
import { storeMatch } from './store-match';

const PLAYERS = 12;
const SAMPLE_EVENTS = 10_000;
const DAYS = 30;

/** The ids of things in the sample. */
export type Sample = Record<'account' | 'character' | 'item' | 'listing' | 'match' | 'dead', string>;

interface Person {
  readonly id: string;
  readonly client: Client;
}

const signedIn = z.object({ token: z.string(), account: z.object({ id: z.string() }) });

export async function signIn(
  { url }: Pick<Server, 'url'>,
  mutation: string,
  { email, password }: typeof ADMIN,
): Promise<Person> {
  const client = createClient({ url });
  const field = `${mutation}(email: "${email}", password: "${password}") { token account { id } }`;
  const { token, account } = signedIn.parse((await client.request(`mutation { ${field} }`))[mutation]);
  client.setToken(token);
  return { id: account.id, client };
}

export const logInAsAdmin = async (server: Pick<Server, 'url'>) => (await signIn(server, 'logIn', ADMIN)).client;

export async function send(client: Client, mutation: string): Promise<string> {
  const { made } = await client.request(`mutation { made: ${mutation} { id } }`);
  return z.object({ id: z.string() }).parse(made).id;
}

async function quarrel(admin: Client, rude: Person, hurt: Person): Promise<void> {
  const lobby = await send(rude.client, 'createLobby(game: "shelfie")');
  await send(hurt.client, `joinLobby(lobbyId: "${lobby}")`);
  const message = await send(rude.client, `sendMessage(lobbyId: "${lobby}", text: "Hurry up")`);
  await send(hurt.client, `reportMessage(messageId: "${message}")`);
  await send(admin, `closeLobby(lobbyId: "${lobby}", reason: "A quarrel.")`);
}

async function trade(server: Server, admin: Client, seller: Person, buyer: Person) {
  const [selling, buying] = [await makeCharacter(server, seller.id), await makeCharacter(server, buyer.id)];
  const [weapon, ration] = selling.state.character?.backpack ?? [];
  const offer = (item = '') =>
    send(seller.client, `listItem(characterId: "${selling.terms.id}", itemId: "${item}", price: 5)`);
  const character = buying.terms.id;
  await send(admin, `correctCoins(characterId: "${character}", amount: 50, reason: "A refund.")`);
  await offer(weapon?.id);
  const listing = await offer(ration?.id);
  const drop = `{ type: "Drop", item: "${buying.state.character?.backpack[1]?.id ?? ''}" }`;
  await send(buyer.client, `act(matchId: "${character}", action: ${drop})`);
  await send(buyer.client, `buyListing(characterId: "${character}", listingId: "${listing}")`);
  return { character, listing, item: ration?.id ?? '' };
}

/** Fills the store with so many events of accounts, lobbies, reports, trades and whole matches by the games' bots. */
export async function playSample(server: Server, events = SAMPLE_EVENTS): Promise<Sample> {
  const admin = await logInAsAdmin(server);
  const people = await Promise.all(
    range(PLAYERS).map((index) => signIn(server, 'register', { ...ADMIN, email: `${index}@example.test` })),
  );
  const person = (turn: number) => itemAt(people, turn % PLAYERS);
  const trades = [];
  for (const turn of range(PLAYERS)) {
    await quarrel(admin, person(turn), person(turn + 1));
    trades.push(await trade(server, admin, person(turn), person(turn + 1)));
  }

  const games: Game[] = [conquest, dungeon, dungeon, dungeon, ...range(6).map(() => shelfie)];
  const idOf = (turn: number) => `bench${String(turn).padStart(15, '0')}`;
  for (let turn = 0; (await server.store.log.head()) < events; turn++) {
    const game = itemAt(games, turn % games.length);
    const seats = range(game.seats.min).map((seat) => ({
      account: person(turn + seat).id,
      host: seat === 0,
      seniority: seat,
    }));
    const local = new LocalMatch(game, { seed: idOf(turn), terms: { seats } });
    playOut(local);
    await storeMatch(server, local, { account: person(turn).id });
  }
  return { ...itemAt(trades, 0), account: person(0).id, match: idOf(0), dead: idOf(1) };
}

/** Repeats the log under new ids, spread over 30 days, until it has that many events. The server must then be restarted. */
export async function multiplyHistory({ store }: Server, events: number): Promise<void> {
  await Promise.all([store.projections.stop(), store.tail.stop()]);
  const size = await store.log.head();
  const copies = Math.ceil(events / size) - 1;
  const marked = (text: string) =>
    sql`regexp_replace(${sql.raw(text)}, ${'\\m([0-9a-z]{12,32})\\M(?!":)'}, ${'\\1~'}, 'g')`;
  const renamed = (text: string) => sql`replace(${sql.raw(text)}, '~', copy::text)`;
  const each = sql`generate_series(1, ${copies}::int) copy`;
  const offset = sql`copy * ${size}::bigint`;
  await sql`
    with sample as materialized (
      select *, ${marked('stream')} as its_stream, ${marked('data_values')} as its_data from event_rows
    )
    insert into event_rows (
      position, stream, version, shape, at, data_values, cause_values, account, request_id, commit_first, commit_last)
    select position + ${offset}, ${renamed('its_stream')}, version, shape,
      now() - interval '1 day' * ${DAYS} * (1 - copy / ${copies + 1}::float),
      ${renamed('its_data')}, cause_values, account || copy, request_id, commit_first + ${offset}, commit_last + ${offset}
    from ${each}, lateral (select * from sample order by position offset 0) events`.execute(store.sql);
  await sql`insert into texts select id || copy, author || copy, text from texts, ${each}`.execute(store.sql);
  await sql`insert into claims select id || copy, kind, key || ' ' || copy, account || copy, text || copy from claims, ${each}`.execute(
    store.sql,
  );
  await sql`
    insert into receipts
    select receipt_key(coalesce(account, ''), position::text), position, 0, 31
    from events where position > ${size} and position = commit_first`.execute(store.sql);
  await sql`update head set position = ${size * (copies + 1)}`.execute(store.sql);
  await sql`analyze event_rows`.execute(store.sql);
}

/** Waits until the projections have read the whole log. */
export async function catchUp({ store }: Server): Promise<void> {
  const head = await store.log.head();
  for (;;) {
    const statuses = await store.projections.statuses();
    const halted = statuses.find(({ error }) => error !== null);
    if (halted) throw new Error(`The projection ${halted.name} has halted: ${halted.error ?? ''}`);
    if (statuses.every(({ position }) => position >= head)) break;
    await setTimeout(250);
  }
  await sql`analyze`.execute(store.sql);
}
