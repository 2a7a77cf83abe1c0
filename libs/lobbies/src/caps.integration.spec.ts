import { CREATE_LOBBY, describeWith, gather, JOIN, postgres, readLobby, register } from '@rollbook/harness';
import { registerMany, RESIGN, SET_READY, START, startNode } from '@rollbook/harness';
import { matchesProjection } from '@rollbook/matches';
import { sql } from 'kysely';
import { lobbiesProjection } from './lobbies.projection';

const LEAVE = 'mutation ($id: ID!) { leaveLobby(lobbyId: $id) { id } }';
const START_SOLO = 'mutation { startSolo(game: "crawler") { id } }';
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const succeeded = (answers) => answers.filter(({ errors }) => !errors);

describeWith(['PostgreSQL'], "an account's caps, on two nodes", () => {
  let nodes;
  beforeAll(async () => {
    const first = await startNode(await postgres.create());
    nodes = [first, await startNode(first.env)];
  });

  let lastPosition = 0;
  /** Matches that only the read model knows of, as it does those that were started before there were quotas. */
  async function seatInMatches(player, count) {
    const [last, first] = [lastPosition - 1, (lastPosition -= count)];
    const positions = sql`generate_series(${first}::int, ${last}::int) n`;
    await sql`
      with seated as (insert into match_seats select n, 0, ${player.id}, n from ${positions})
      insert into matches (id, position, game, status, private, terms, started_at, awaited)
      select n, n, 'crawler', 'ACTIVE', true, '{}', 0, 0 from ${positions}`.execute(nodes[0].store.sql);
  }

  it('let a burst of 120 take just 50 seats, and free one as soon as it is left', async () => {
    const [player, other] = await registerMany(nodes[0], 2);
    const theirs = await times(10, () => other.ask(CREATE_LOBBY));
    const answers = await times(120, (n) => {
      const visitor = player.at(nodes[n % 2]);
      return n < 10 ? visitor.send(JOIN, { id: theirs[n].id }) : visitor.send(CREATE_LOBBY);
    });

    expect(succeeded(answers)).toHaveLength(50);
    const { nodes: seats } = (await player.ask('{ me { lobbies(first: 100) { nodes { id } } } }')).lobbies;
    expect(seats).toHaveLength(50);
    await player.ask(LEAVE, { id: seats[0].id });
    await player.at(nodes[1]).ask(CREATE_LOBBY);
    expect((await player.fail(CREATE_LOBBY)).reason).toBe('TOO_MANY_LOBBIES');
  });

  it('stop at 500 matches, however they are started', async () => {
    const player = await register(nodes[0]);
    const lobbies = await times(8, () => gather([player], { bots: 1, turnSeconds: 86_400 }));
    await seatInMatches(player, 496);

    const answers = await times(16, (n) =>
      player.at(nodes[n % 2]).send(n < 8 ? [START, SET_READY][n >> 2] : START_SOLO, { id: lobbies[n]?.id }),
    );

    const active = await sql`select id from match_seats s join matches m using (position)
      where account = ${player.id} and status = 'ACTIVE' order by position desc`.execute(
      await nodes[0].store.read(matchesProjection),
    );
    expect(active.rows).toHaveLength(500);
    expect(new Set(answers.flatMap(({ errors }) => errors?.[0].extensions.reason ?? []))).toEqual(
      new Set(['TOO_MANY_MATCHES']),
    );
    expect((await player.fail('mutation { rollAttributes }')).reason).toBe('TOO_MANY_MATCHES');
    await player.ask(RESIGN, { id: active.rows[0].id });
    await player.at(nodes[1]).ask(START_SOLO);
  });

  it('keep others from starting a 501st match for a player', async () => {
    const [host, busy, rival] = await registerMany(nodes[0], 3);
    const { id } = await gather([host, busy]);
    await busy.ask(SET_READY, { id });
    await busy.ask('mutation { joinQuickMatch(game: "shelfie") { status } }');
    await seatInMatches(busy, 500);

    expect(await host.fail(START, { id })).toMatchObject({ reason: 'TOO_MANY_MATCHES', message: /seat 2/ });
    await host.ask(SET_READY, { id });
    expect(await readLobby(host, id)).toMatchObject({ match: null, seats: [{ account: { id: host.id } }] });
    expect(await rival.ask('mutation { joinQuickMatch(game: "shelfie") { status } }')).toEqual({ status: 'WAITING' });
    expect(await busy.ask('{ quickMatch(game: "shelfie") { status } }')).toEqual({ status: 'CANCELLED' });
  });

  it('need no read model below them, and hold while it is paused', async () => {
    const player = await register(nodes[0]);
    await nodes[0].store.projections.setPaused(lobbiesProjection, true);
    await times(50, () => player.ask(CREATE_LOBBY));
    expect((await player.fail(CREATE_LOBBY)).code).toBe('UNAVAILABLE');
    await nodes[0].store.projections.setPaused(lobbiesProjection, false);
  });
});
