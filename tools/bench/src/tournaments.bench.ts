import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { itemAt, range, sum } from 'rollbook/engine';
import { inParallel } from './load/in-parallel';
import { ACT, registerPlayers, withTables, type DrivenMatch, type Player } from './load/tables';
import { median, percentile, report, scaled } from './measure';
import { metricOf, withServerProcess } from './process';
import { environmentFor, withPostgres } from './stage';

const ROUNDS = 5;
const SWISS_PLAYERS = 2 * Math.max(ROUNDS, scaled(500));
const ARENA_BOTS = 2 * scaled(250);
const ARENA_MINUTES = scaled(2);
const THINK_MS = 1000;
/** Long enough for all to join. */
const STARTS_IN_MS = 15_000 + 15 * SWISS_PLAYERS;

const isWanted = (name: string) => name.includes(process.env.ROLLBOOK_BENCH_ONLY ?? '');

const PLACING = 'subscription ($id: ID!) { placingUpdated(tournamentId: $id) { matchId tournament { status } } }';
const STANDINGS = `subscription ($id: ID!) { tournamentUpdated(id: $id) {
  name status standings { nodes { rank points tieBreaks recent onStreak account { id name } } }
  tables { matchId players { rank account { id name } } } } }`;
const MOVES = 'subscription ($id: ID!) { matchUpdated(id: $id, after: 0) { match { status legalActions } } }';
const RESIGN = 'mutation ($id: ID!) { resign(matchId: $id) { id } }';

interface Placed {
  readonly placingUpdated: { readonly matchId: string | null; readonly tournament: { readonly status: string } };
}
interface Moved {
  readonly matchUpdated: { readonly match: { readonly status: string; readonly legalActions: readonly unknown[] } };
}

/** All join, and watch the standings as the page does. `over` resolves once each has heard of the end. */
async function enter(players: readonly Player[], form: string, onMatch: (player: Player, match: string) => void) {
  const startsAt = new Date(Date.now() + STARTS_IN_MS).toISOString();
  const { made } = await itemAt(players, 0).wire.ask<{ made: { id: string } }>(
    `mutation { made: createTournament(name: "Benchmark", startsAt: "${startsAt}", ${form}) { id } }`,
  );
  const entries = await inParallel(players.length, 16, async (index) => {
    const player = itemAt(players, index);
    await player.wire.ask('mutation ($id: ID!) { joinTournament(tournamentId: $id) { id } }', made);
    player.wire.subscribe(STANDINGS, made, () => undefined);
    let current: string | null = null;
    const over = new Promise<void>((end) =>
      player.wire.subscribe(PLACING, made, ({ placingUpdated: { matchId, tournament } }: Placed) => {
        if (matchId !== null && matchId !== current) onMatch(player, matchId);
        else if (matchId === null && !['WAITING', 'RUNNING'].includes(tournament.status)) end();
        current = matchId;
      }),
    );
    return { over };
  });
  if (Date.now() > Date.parse(startsAt)) throw new Error('The machine is too busy: not all had joined at the start.');
  return { id: made.id, startsAt: Date.parse(startsAt), over: Promise.all(entries.map(({ over }) => over)) };
}

/** Moves ten times a second until `over`, and gives when each move was sent and how long it took. */
async function bystander(table: DrivenMatch, over: Promise<unknown>) {
  const moves: { at: number; ms: number }[] = [];
  do {
    const [at, began] = [Date.now(), performance.now()];
    await table.move();
    moves.push({ at, ms: performance.now() - began });
  } while (!(await Promise.race([over, setTimeout(100, null)])));
  return moves;
}

async function swiss(database: string, players: readonly Player[], table: DrivenMatch): Promise<void> {
  const seatedAt: number[] = [];
  let heard: { player: Player; match: string }[] = [];
  const { id, over } = await enter(players, `game: "shelfie", format: SWISS, rounds: ${ROUNDS}`, (player, match) => {
    if (heard.push({ player, match }) < players.length) return;
    seatedAt.push(Date.now());
    const losers = [...new Map(heard.map((seat) => [seat.match, seat.player]))];
    heard = [];
    void setTimeout(500).then(() =>
      inParallel(losers.length, 4, (index) =>
        itemAt(losers, index)[1].wire.ask(RESIGN, { id: itemAt(losers, index)[0] }),
      ),
    );
  });
  const moves = await bystander(table, over);

  const client = new pg.Client(database);
  await client.connect();
  const { rows } = await client.query<{ at: Date }>(
    `select at from events where stream = $1 and type = 'TournamentRoundPaired' order by version`,
    [`tournament-${id}`],
  );
  await client.end();
  const rounds = range(ROUNDS).map((round) => ({
    from: itemAt(rows, round).at.getTime(),
    to: itemAt(seatedAt, round),
  }));
  const lengths = rounds.map(({ from, to }) => to - from);
  const meanwhile = moves.filter(({ at, ms }) => rounds.some(({ from, to }) => at + ms >= from && at <= to));
  const waits = meanwhile.map(({ ms }) => ms);
  report(`a Swiss round of ${players.length}, until all have heard of their matches, median`, median(lengths), 'ms');
  report(`the same, the slowest of ${ROUNDS} (target: under 2,000)`, Math.max(...lengths), 'ms');
  report("a bystander's move meanwhile, median", median(waits), 'ms');
  report('the same, the slowest', Math.max(...waits), 'ms');
}

async function arena(url: string, players: readonly Player[]): Promise<void> {
  const [moves, waits] = [new Array<number>(), new Array<number>()];
  const freeSince = new Map<Player, number>();
  let seatings = 0;

  async function move({ wire }: Player, id: string, actions: readonly unknown[]) {
    await setTimeout(randomInt(2 * THINK_MS));
    const began = performance.now();
    await wire.ask(ACT, { id, action: actions[randomInt(actions.length)] });
    moves.push(performance.now() - began);
  }

  const form = `game: "connectfour", format: ARENA, minutes: ${ARENA_MINUTES}, clock: { seconds: 180, increment: 2 }`;
  const { startsAt, over } = await enter(players, form, (player, id) => {
    seatings++;
    if (freeSince.has(player)) waits.push(Date.now() - (freeSince.get(player) ?? 0));
    player.wire.subscribe(MOVES, { id }, ({ matchUpdated: { match } }: Moved) => {
      if (match.status !== 'ACTIVE') freeSince.set(player, Date.now());
      else if (match.legalActions.length > 0) void move(player, id, match.legalActions);
    });
  });
  const busySeconds = () => metricOf(url, 'process_cpu_seconds_total');
  await setTimeout(startsAt - Date.now());
  const before = await busySeconds();
  await setTimeout(ARENA_MINUTES * 60_000);
  const [busy, played] = [(await busySeconds()) - before, moves.length];
  await over;
  report(`an arena of ${players.length} bots, who all watch the standings: matches`, seatings / 2, '');
  report('moves', played / (ARENA_MINUTES * 60), 'a second');
  report('a move, median', median(moves), 'ms');
  report('the same, p99', percentile(moves, 0.99), 'ms');
  report('from the end of a match to the next, with its rest of 2 to 3 s, mean', sum(waits) / waits.length, 'ms');
  report("the node's use of one core", (100 * busy) / (ARENA_MINUTES * 60), '%');
}

await withPostgres((database) =>
  withServerProcess(
    environmentFor(database),
    async (url) => {
      const players = await registerPlayers([url], Math.max(SWISS_PLAYERS, ARENA_BOTS));
      if (isWanted('swiss'))
        await withTables([url], 1, {}, (tables) => swiss(database, players.slice(0, SWISS_PLAYERS), itemAt(tables, 0)));
      if (isWanted('arena')) await arena(url, players.slice(0, ARENA_BOTS));
      for (const { wire } of players) wire.close();
    },
    ['--game', resolve('templates/connect-four')],
  ),
);
