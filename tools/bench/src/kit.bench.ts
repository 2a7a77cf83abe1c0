import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { itemAt } from 'rollbook/engine';
import { inParallel } from './load/in-parallel';
import { ACT, EVENTS_AND_VIEW, registerPlayers, type Player } from './load/tables';
import { median, percentile, report, scaled } from './measure';
import { metricOf, withServerProcess } from './process';
import { environmentFor, withPostgres } from './stage';

const TABLES = scaled(16);
/** So few that no hand reaches the target of 100. */
const MOVES_IN_A_MATCH = 32;
const [WARM_UP_ROUNDS, ROUNDS] = [4, 9];
const HARD_BOTS = scaled(50);

/** Pontoon on the bare contract, under an id of its own. */
const BARE = resolve('dist/bench/bare-pontoon.ts');
mkdirSync('dist/bench', { recursive: true });
writeFileSync(BARE, "import game from '../../examples/bare/pontoon'; export default { ...game, id: 'bare' };");
const GAMES = [BARE, resolve('examples/pontoon.ts'), resolve('templates/connect-four')];

const made = async ({ wire }: Player, field: string) =>
  (await wire.ask<{ made: { id: string } }>(`mutation { made: ${field} { id } }`)).made.id;

/** Gives the way to play the next move, which ends when the mover has its answer and both seats have the move. */
async function openPontoon(game: string, players: readonly Player[]) {
  const [host, guest] = [itemAt(players, 0), itemAt(players, 1)];
  const lobby = await made(host, `createLobby(game: "${game}", seats: 2, options: { target: 100 })`);
  await made(guest, `joinLobby(lobbyId: "${lobby}")`);
  const id = await made(host, `startMatch(lobbyId: "${lobby}")`);
  const versions = [0, 0];
  let onUpdate: (() => void) | undefined;
  let moves = 0;
  for (const [seat, { wire }] of players.entries()) {
    wire.subscribe(
      EVENTS_AND_VIEW,
      { id, after: 1 },
      ({ matchUpdated }: { matchUpdated: { match: { version: number } } }) => {
        versions[seat] = matchUpdated.match.version;
        onUpdate?.();
      },
    );
  }
  return {
    async move() {
      const variables = { id, action: { type: 'Roll', count: 1 }, commandId: randomUUID() };
      const { act } = await itemAt(players, moves++ % 2).wire.ask<{ act: { version: number } }>(ACT, variables);
      while (Math.min(...versions) < act.version) await new Promise<void>((resume) => (onUpdate = resume));
    },
    end: () => made(host, `resign(matchId: "${id}")`),
  };
}

async function costOfAMove(url: string, players: readonly Player[], game: string) {
  const tables = await inParallel(TABLES, 8, (index) => openPontoon(game, players.slice(2 * index, 2 * index + 2)));
  const read = async () => [performance.now(), 1000 * (await metricOf(url, 'process_cpu_seconds_total'))];
  const before = await read();
  await Promise.all(
    tables.map(async (table) => {
      for (let played = 0; played < MOVES_IN_A_MATCH; played++) await table.move();
    }),
  );
  const micros = (await read()).map((ms, index) => (1000 * (ms - itemAt(before, index))) / (TABLES * MOVES_IN_A_MATCH));
  await Promise.all(tables.map(({ end }) => end()));
  return micros;
}

async function kitAgainstBare(url: string, players: readonly Player[]): Promise<void> {
  const rounds = [];
  // The two take turns, so that warming up and a busy machine weigh on both alike.
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    rounds.push({ bare: await costOfAMove(url, players, 'bare'), kit: await costOfAMove(url, players, 'pontoon') });
  }
  for (const [index, measure] of ['time', "the node's processor time"].entries()) {
    const costs = rounds
      .slice(WARM_UP_ROUNDS)
      .map(({ bare, kit }) => ({ bare: itemAt(bare, index), kit: itemAt(kit, index) }));
    report(`${measure} for a move of Pontoon on the bare contract`, median(costs.map(({ bare }) => bare)), 'µs');
    report('  in the kit (target: at most 1.2)', median(costs.map(({ bare, kit }) => kit / bare)), 'times');
  }
}

/** Its player answers at once, so that the match nearly always waits for the bot. */
async function playHardBot(player: Player, onBotMove: () => void): Promise<void> {
  const lobby = await made(player, 'createLobby(game: "connectfour", seats: 2)');
  await made(player, `addBot(lobbyId: "${lobby}", level: HARD)`);
  const id = await made(player, `startMatch(lobbyId: "${lobby}")`);
  const drop = (action: object) => player.wire.ask(ACT, { id, action });
  const follow = 'subscription ($id: ID!) { matchUpdated(id: $id, after: 3) { match { legalActions } } }';
  player.wire.subscribe(follow, { id }, ({ matchUpdated }: { matchUpdated: { match: { legalActions: object[] } } }) => {
    const [action] = matchUpdated.match.legalActions;
    if (!action) return;
    onBotMove();
    void drop(action);
  });
  await drop({ type: 'Drop', column: 3 });
}

async function besideHardBots(players: readonly Player[]): Promise<void> {
  async function waits(): Promise<number[]> {
    const samples: number[] = [];
    for (let match = 0; match < scaled(10); match++) {
      const table = await openPontoon('pontoon', players.slice(0, 2));
      for (let played = 0; played < MOVES_IN_A_MATCH; played++) {
        await setTimeout(25);
        const began = performance.now();
        await table.move();
        samples.push(performance.now() - began);
      }
      await table.end();
    }
    return samples;
  }

  function reportWaits(what: string, samples: readonly number[]): void {
    report(`a person's move ${what}, median of ${samples.length}`, median(samples), 'ms');
    report('  p99', percentile(samples, 0.99), 'ms');
    report('  the longest (target: 50)', Math.max(...samples), 'ms');
  }

  await waits();
  reportWaits('with no bot', await waits());
  let botMoves = 0;
  await inParallel(HARD_BOTS, 8, (index) => playHardBot(itemAt(players, index + 2), () => botMoves++));
  const began = performance.now();
  reportWaits(`while ${HARD_BOTS} hard bots think`, await waits());
  report('  moves of those bots meanwhile', (1000 * botMoves) / (performance.now() - began), 'a second');
}

await withPostgres((database) =>
  withServerProcess(
    environmentFor(database),
    async (url) => {
      const players = await registerPlayers([url], Math.max(2 * TABLES, HARD_BOTS + 2));
      const only = process.env.ROLLBOOK_BENCH_ONLY;
      if (only !== 'bots') await kitAgainstBare(url, players);
      if (only !== 'cost') await besideHardBots(players);
      for (const { wire } of players) wire.close();
    },
    ['--only', 'bare,pontoon,connectfour', ...GAMES.flatMap((game) => ['--game', game])],
  ),
);
