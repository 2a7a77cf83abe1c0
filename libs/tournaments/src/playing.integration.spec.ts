import { ACT, describeWith, JOIN_TOURNAMENT, logIn, openTournament } from '@rollbook/harness';
import { postgres, postgresAndRedis, race, readMatch, readTournament, registerMany, RESIGN } from '@rollbook/harness';
import {
  runOutTheTurn,
  startNode,
  startTestNode,
  stayUpFor,
  StoppedClock,
  TO_START_MS,
  until,
} from '@rollbook/harness';
import { shelfie } from '@rollbook/shelfie';
import { sql } from 'kysely';
import { tournamentChecks } from './checks';
import { REST_MS } from './rules/arena';
import { BREAK_MS } from './rules/schedule';
import { accountsOf, advance, placingOf, resignAll, score, WITHDRAW } from './tournaments.fixture';

const DAY = { turnSeconds: 86_400 };
const RESULTS = 'results { nodes { round result points matchId others { id } } }';

let games;
beforeAll(async () => (games = [await race({ goal: 1 }), shelfie]));

describeWith(postgresAndRedis.needs, 'a Swiss by its timers alone', () => {
  it('tells each player of its match, and ends with a podium', async () => {
    const node = await startTestNode(await postgresAndRedis.create(), { games, clock: new StoppedClock() });
    const players = await registerMany(node, 3);
    const id = await openTournament(node, players, { rounds: 1, rated: true, clock: { seconds: 600, increment: 2 } });
    const FOLLOW = `subscription { placingUpdated(tournamentId: "${id}") { points matchId tournament { status } } }`;
    const heard = players.map((player) => player.subscribe(FOLLOW));
    await stayUpFor(TO_START_MS + 2000, node);

    const seated = await until(() => {
      const playing = players.filter((_, index) => heard[index].values.at(-1)?.matchId);
      return playing.length === 2 && playing;
    });
    const [{ matchId, players: seats }] = (await readTournament(players[0], id)).tables;
    const terms = await readMatch(seated[0], matchId, 'rated clock { seconds increment } tournament { id }');
    expect(terms).toEqual({ rated: true, clock: { seconds: 600, increment: 2 }, tournament: { id } });
    const [winner, loser] = accountsOf(seats).map((account) => players.find((player) => player.id === account));
    await winner.ask(ACT, { id: matchId, action: { type: 'Step' } });

    await until(() => heard.every(({ values }) => values.at(-1).tournament.status === 'FINISHED'));
    const { podium } = await readTournament(winner, id, `podium { points account { id } ${RESULTS} }`);
    const resultsOf = (player) => podium.find(({ account }) => account.id === player.id).results.nodes;
    expect(podium.map(({ points }) => points)).toEqual([1, 1, 0]);
    expect([winner, loser, players.find((player) => !seated.includes(player))].map(resultsOf)).toEqual([
      [{ round: 1, result: 'WON', points: 1, matchId, others: [{ id: loser.id }] }],
      [{ round: 1, result: 'LOST', points: 0, matchId, others: [{ id: winner.id }] }],
      [{ round: 1, result: 'BYE', points: 1, matchId: null, others: [] }],
    ]);
  });
});

describeWith(['PostgreSQL'], 'on two nodes, which both send every command', () => {
  let nodes, admin;
  beforeAll(async () => {
    const first = await startNode(await postgres.create(), { games, clock: new StoppedClock() });
    nodes = [first, await startNode(first.env, { games, clock: first.clock })];
    admin = await logIn(first);
  });
  afterEach(async () => {
    const [{ store }] = nodes;
    expect(await tournamentChecks[0].run(await store.read(...store.projections.all))).toEqual([]);
  });

  async function started(count, form) {
    const players = await registerMany(nodes[0], count);
    const id = await openTournament(nodes[0], players, { ...DAY, ...form });
    await advance(nodes, id, TO_START_MS);
    return { id, players, read: (fields?) => readTournament(admin, id, fields) };
  }

  it('a Swiss pairs and scores each match once, and starts it in the commit that notes it', async () => {
    const { id, players, read } = await started(4, { rounds: 3 });
    const tables = [];
    for (const round of [1, 2, 3]) {
      expect((await read()).round).toBe(round);
      tables.push(...(await resignAll(nodes, id, players)));
      await advance(nodes, id, BREAK_MS);
    }
    expect(new Set(tables.map((table) => accountsOf(table.players).sort().join())).size).toBe(6);
    const { status, standings, podium } = await read();
    expect([status, standings.nodes.map(({ points }) => points)]).toEqual(['FINISHED', [3, 2, 1, 0]]);
    expect(accountsOf(podium)).toEqual(players.slice(0, 3).map((player) => player.id));
    expect((await read('matches { nodes { id } }')).matches.nodes).toHaveLength(6);

    const { rows } = await sql`
      select from events noted join events began on began.stream = 'match-' || (noted.data ->> 'match') and began.version = 1
      where noted.stream = ${`tournament-${id}`} and noted.type = 'TournamentMatchBegan'
        and noted.commit_first = began.commit_first`.execute(nodes[0].store.sql);
    expect(rows).toHaveLength(6);
  });

  it('an arena doubles a run of wins, takes a latecomer, and scores no match that ends after its time', async () => {
    const { id, players, read } = await started(2, { minutes: 1 });
    const [ada, bob] = players;
    for (let played = 0; played < 3; played++) {
      await resignAll(nodes, id, players);
      await advance(nodes, id, REST_MS);
    }
    const [cy] = await registerMany(nodes[1], 1);
    await cy.ask(JOIN_TOURNAMENT, { id });
    await bob.ask(WITHDRAW, { id });
    await resignAll(nodes, id, players);
    await advance(nodes, id, REST_MS);
    const [last] = (await read()).tables;
    expect(accountsOf(last.players).sort()).toEqual([ada.id, cy.id].sort());

    await advance(nodes, id, 60_000);
    expect(await read()).toMatchObject({ status: 'FINISHED', endReason: 'COMPLETED' });
    await ada.ask(RESIGN, { id: last.matchId });
    await score(nodes, last.matchId);
    const { standings } = await read(`standings { nodes { points ${RESULTS} } }`);
    expect(standings.nodes.map(({ points }) => points)).toEqual([12, 0, 0]);
    expect(standings.nodes[0].results.nodes.map(({ result, points }) => `${result} ${points}`)).toEqual([
      'VOID 0',
      ...['WON 4', 'WON 4', 'WON 2', 'WON 2'],
    ]);
  });

  it('an arena seats tables of three', async () => {
    const { read } = await started(7, { minutes: 1, game: 'shelfie', seats: 3 });
    expect((await read()).tables.map(({ players }) => players.length)).toEqual([3, 3]);
  });

  it('a player who never moves loses and is withdrawn, and may come back', async () => {
    const { id, players, read } = await started(2, { minutes: 60, turnSeconds: 30 });
    const [{ matchId, players: seats }] = (await read()).tables;
    const [absent, present] = accountsOf(seats).map((account) => players.find((player) => player.id === account));
    await runOutTheTurn(nodes[0], present, matchId);
    await score(nodes, matchId);
    expect([absent, present].map(placingOf.bind(null, await read()))).toMatchObject([
      { points: 0, withdrawn: 'NO_SHOW' },
      { points: 2, withdrawn: null },
    ]);
    expect(placingOf(await absent.ask(JOIN_TOURNAMENT, { id }), absent).withdrawn).toBeNull();
  });

  it('a Swiss goes on past an aborted match, without those who are banned, erased or in too many matches', async () => {
    const { id, read } = await started(4, { rounds: 2 });
    const { tables } = await read();
    for (const { matchId } of tables) {
      await admin.ask(`mutation { abortMatch(matchId: "${matchId}", reason: "A test.") { id } }`);
      await score(nodes, matchId);
    }
    const seated = tables.flatMap((table) => table.players.map(({ account }) => account));
    const [banned, busy, erased] = seated;
    await admin.ask(`mutation { banAccount(accountId: "${banned.id}", reason: "A test.") { id } }`);
    await admin.ask(`mutation { eraseAccount(accountId: "${erased.id}", reason: "A test.") { id } }`);
    await sql`
      with seated as (insert into match_seats select n, 0, ${busy.id}, n from generate_series(-500, -1) n)
      insert into matches (id, position, game, status, private, terms, started_at, awaited)
      select n, n, 'race', 'ACTIVE', true, '{}', 0, 0 from generate_series(-500, -1) n`.execute(nodes[0].store.sql);
    await advance(nodes, id, BREAK_MS);

    const ended = await read();
    expect(ended.status).toBe('FINISHED');
    expect(seated.map((player) => placingOf(ended, player))).toMatchObject([
      { points: 0, withdrawn: 'BARRED' },
      { points: 0, withdrawn: 'BUSY' },
      { points: 0, withdrawn: 'BARRED' },
      { points: 1, withdrawn: null },
    ]);
  });
});

describeWith(['PostgreSQL'], 'across a restart without its game', () => {
  it('a tournament scores the match that had ended, waits for the game, and then gives up', async () => {
    const before = await startTestNode(await postgres.create(), { games, clock: new StoppedClock(), role: 'api' });
    const worker = await startTestNode(before.env, { games, clock: before.clock, role: 'worker' });
    const players = await registerMany(before, 2);
    const id = await openTournament(before, players, { minutes: 60, ...DAY });
    await advance([before], id, TO_START_MS);
    const [{ matchId }] = (await readTournament(players[0], id)).tables;
    await worker.stop();
    await players[1].ask(RESIGN, { id: matchId });
    await before.stop();

    const node = await startTestNode(before.env, { games: [shelfie], clock: before.clock });
    const read = () => readTournament(players[0].at(node), id);
    await until(async () => placingOf(await read(), players[0]).points === 2);
    await advance([node], id, REST_MS);
    expect(await read()).toMatchObject({ status: 'RUNNING', stalled: true, tables: [] });
    await advance([node], id, 600_000);
    expect(await read()).toMatchObject({ status: 'FINISHED', endReason: 'GAME_UNAVAILABLE', stalled: false });
  });
});
