import { conquest } from '@rollbook/conquest';
import { itemAt } from 'rollbook/engine';
import { inParallel } from './load/in-parallel';
import { follow, withTables } from './load/tables';
import { Wire } from './load/wire';
import { median, report, scaled, timeEach } from './measure';
import { withServerProcess } from './process';
import { served, environmentFor, withPostgres, withServer } from './stage';

const SPECTATORS = scaled(1000);
const MOVES = scaled(100);

/** Gives `work` a move that ends when every spectator has it. */
function withAudience<Result>(url: string, work: (move: () => Promise<void>) => Promise<Result>): Promise<Result> {
  return withTables([url], 1, {}, async (tables) => {
    const table = itemAt(tables, 0);
    const seen = new Set<Wire>();
    let before = table.version;
    let onSeen: (() => void) | undefined;
    const wires = await inParallel(SPECTATORS, 50, () => Wire.open(url));
    for (const wire of wires) {
      follow(wire, table.id, table.version, {}, ({ version }) => {
        if (version > before && seen.add(wire).size === SPECTATORS) onSeen?.();
      });
    }
    async function move() {
      seen.clear();
      before = table.version;
      await Promise.all([new Promise<void>((resolve) => (onSeen = resolve)), table.move()]);
    }
    await move();
    return work(move).finally(() => wires.forEach((wire) => wire.close()));
  });
}

let views = 0;
const counting: typeof conquest = { ...conquest, view: (state, viewer) => (views++, conquest.view(state, viewer)) };
const audience = `${SPECTATORS.toLocaleString('en')} spectators`;

await withPostgres(async (database) => {
  const samples = await withServerProcess(environmentFor(database), (url) =>
    withAudience(url, (move) => timeEach(MOVES, move)),
  );
  report(`a move until ${audience} have it, median`, median(samples), 'ms');

  const countViews = async (move: () => Promise<void>) => {
    views = 0;
    await timeEach(MOVES, move);
  };
  await withServer(database, ({ url }) => withAudience(url, countViews), {
    games: [served(counting)],
  });
  report(`views computed for a move, with two seats and ${audience} (target: 3)`, views / MOVES, '');
});
