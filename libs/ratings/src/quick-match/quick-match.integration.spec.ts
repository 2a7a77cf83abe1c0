import { describeWith, postgres, registerMany, RESIGN, startMatch, startNode, stayUpFor } from '@rollbook/harness';
import { playOn, stranger, until } from '@rollbook/harness';
import { AWAY_MS, ONLINE_MS } from '@rollbook/presence';
import { sql } from 'kysely';
import { BOTS_AFTER_MS } from './pairing';

const TICKET = 'status seats since botsOffered lobby { rated } match { id rated seats { account { id } } }';
const JOIN = `mutation ($game: ID! = "shelfie", $seats: Int, $commandId: ID) {
  joinQuickMatch(game: $game, seats: $seats, commandId: $commandId) { ${TICKET} }
}`;
const LEAVE = `mutation { leaveQuickMatch(game: "shelfie") { ${TICKET} } }`;
const ACCEPT_BOTS = `mutation { acceptBots(game: "shelfie") { ${TICKET} } }`;
const POLL = `query ($game: ID! = "shelfie") { quickMatch(game: $game) { ${TICKET} } }`;
const WATCH = `subscription { quickMatchUpdated(game: "shelfie") { ${TICKET} } }`;

const accountsIn = ({ match }) => match.seats.map(({ account }) => account?.id ?? null);
const matched = (player) => until(async () => (await player.ask(POLL)).match);

describe('quick match', () => {
  let node, ann, bob;
  beforeAll(async () => {
    node = await startNode();
  });
  beforeEach(async () => {
    [ann, bob] = await registerMany(node, 2);
  });

  it.each(['shelfie', 'conquest'])(
    'starts a rated match of %s for two of near rating, over HTTP alone',
    async (game) => {
      expect(await ann.ask(POLL, { game })).toBeNull();
      const waiting = await ann.ask(JOIN, { game, commandId: 'join' });
      expect(waiting).toMatchObject({ status: 'WAITING', seats: 2, match: null });
      expect(await ann.ask(JOIN, { game })).toEqual(waiting);

      const ticket = await bob.ask(JOIN, { game });

      expect(ticket).toMatchObject({ status: 'MATCHED', lobby: { rated: true }, match: { rated: true } });
      expect(accountsIn(ticket)).toEqual([ann.id, bob.id]);
      expect(await ann.ask(JOIN, { game, commandId: 'join' })).toEqual(waiting);
      expect((await ann.ask(POLL, { game })).match).toEqual(ticket.match);
    },
  );

  it('answers a second join with the match that the first found, until the player has moved in it', async () => {
    await ann.ask(JOIN);
    const found = await bob.ask(JOIN);
    expect(await bob.ask(JOIN)).toEqual(found);
    expect(await ann.ask(JOIN, { seats: 3 })).toMatchObject({ status: 'MATCHED', match: { id: found.match.id } });

    let turns = 0;
    await playOn([ann, bob], found.match.id, () => turns++ === 2);
    expect((await bob.ask(JOIN)).status).toBe('WAITING');
    await bob.ask(LEAVE);
  });

  it('seats players who are far apart only after a wait', async () => {
    await bob.ask(RESIGN, { id: (await startMatch([ann, bob], { game: 'shelfie', rated: true })).id });
    await ann.ask(JOIN);
    expect((await bob.ask(JOIN)).status).toBe('WAITING');

    await stayUpFor(25_000, node);

    const [one, other] = await Promise.all([matched(ann), matched(bob)]);
    expect(one.id).toBe(other.id);
    expect((await ann.ask(LEAVE)).status).toBe('MATCHED');
  });

  it('has no place for a player who is in 500 matches', async () => {
    // Rows of the read model stand for the matches, which would be slow to start.
    await sql`
      with seated as (insert into match_seats select n, 0, ${ann.id}, -n from generate_series(1, 500) n)
      insert into matches (id, position, game, status, private, terms, started_at, awaited)
      select n, -n, 'crawler', 'ACTIVE', true, '{}', 0, 0 from generate_series(1, 500) n`.execute(node.store.sql);
    expect(await ann.fail(JOIN)).toMatchObject({ reason: 'TOO_MANY_MATCHES' });

    await sql`update matches set status = 'FINISHED' where position = -1`.execute(node.store.sql);
    expect((await ann.ask(JOIN)).status).toBe('WAITING');
    await ann.ask(LEAVE);
  });

  it('offers bots after a while, for an unrated match', async () => {
    const { values } = ann.subscribe(WATCH);
    await ann.ask(JOIN, { seats: 3 });
    expect(await ann.fail(ACCEPT_BOTS)).toMatchObject({ reason: 'BOTS_NOT_OFFERED' });

    await stayUpFor(BOTS_AFTER_MS + 2000, node);
    await until(() => values.at(-1)?.botsOffered);
    const ticket = await ann.ask(ACCEPT_BOTS);

    expect(ticket.match.rated).toBe(false);
    expect(accountsIn(ticket)).toEqual([ann.id, null, null]);
    expect(await until(() => values.find(({ match }) => match))).toEqual(ticket);
    expect((await playOn([ann], ticket.match.id, ({ version }) => version > 20)).status).toBe('ACTIVE');
  });

  it('passes over a player who has gone, and at last drops them', async () => {
    await ann.ask(JOIN);
    await stayUpFor(ONLINE_MS + 1, node);
    expect((await bob.ask(JOIN)).status).toBe('WAITING');
    expect((await bob.ask(LEAVE)).status).toBe('CANCELLED');

    await stayUpFor(AWAY_MS, node);
    await until(
      async () => (await node.store.log.stream(`ticket-${ann.id}-shelfie`, 0, 9)).at(-1).type === 'TicketLapsed',
    );
    expect((await ann.ask(POLL)).status).toBe('EXPIRED');
  });

  it('refuses what it cannot do, and stores nothing', async () => {
    const head = await node.store.log.head();
    expect(await ann.fail(JOIN, { game: 'chess' })).toMatchObject({ code: 'NOT_FOUND' });
    expect(await ann.fail(JOIN, { game: 'crawler' })).toMatchObject({ reason: 'SOLO_GAME' });
    expect(await ann.fail(JOIN, { seats: 5 })).toMatchObject({ code: 'BAD_USER_INPUT' });
    expect(await ann.fail(LEAVE)).toMatchObject({ code: 'NOT_FOUND' });
    expect(await ann.fail(ACCEPT_BOTS)).toMatchObject({ reason: 'NOT_WAITING' });
    expect(await stranger(node).fail(JOIN)).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect((await node.store.log.page(head, 100)).events.filter(({ account }) => account === ann.id)).toEqual([]);
    expect(node.logs.filter(({ level }) => level !== 'info')).toEqual([]);
  });
});

describeWith(['PostgreSQL'], 'quick match on two nodes', () => {
  it('keeps a place through a restart, and seats each of a crowd once', async () => {
    const first = await startNode(await postgres.create());
    const registered = await registerMany(first, 12);
    await registered[0].ask(JOIN, { seats: 3 });
    await first.stop();
    const nodes = [await startNode(first.env), await startNode(first.env)];
    const crowd = registered.map((player, index) => player.at(nodes[index % 2]));

    await Promise.all(crowd.slice(1).map((player) => player.ask(JOIN, { seats: 3 })));

    const matches = new Map((await Promise.all(crowd.map(matched))).map((match) => [match.id, match]));
    const seated = [...matches.values()].flatMap((match) => accountsIn({ match }));
    expect(matches.size).toBe(4);
    expect(seated.sort()).toEqual(crowd.map(({ id }) => id).sort());
  });
});
