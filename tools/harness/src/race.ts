import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromSource, gamesIn } from '@rollbook/folders';
import { scratchFolder } from './ways';

/** Two seats take steps in turn, and the first to reach the goal wins. Its author edits it in the ways that are named. */
export const raceSource = ({
  goal = 3,
  field = 'seat',
  leaks = false,
  counts = 'steps',
  extra = '',
  head = '',
} = {}) => `
import { accept, defineGame, outcomeByScore, z } from 'rollbook/engine';
${head}
export default defineGame({
  id: 'race', title: 'Race', seats: { min: 2, max: 2 },
  schemas: {
    action: z.object({ type: z.literal('Step') }),
    event: z.object({ type: z.literal('Stepped'), ${field}: z.int(), luck: z.int().nullable() }),
    view: z.object({ ${counts}: z.array(z.int()), goal: z.int() }),
  },
  initial: () => ({ ${counts}: [0, 0] }),
  decide: (state, action, { seat, dice }) => accept({ type: 'Stepped', ${field}: seat, luck: dice.between(1, 1e6) }),
  evolve: (state, event) => ({ ${counts}: state.${counts}.map((n, seat) => (seat === event.${field} ? n + 1 : n)) }),
  view: (state) => ({ ${counts}: state.${counts}, goal: ${goal} }),
  redact: (event) => (${leaks} ? event : { ...event, luck: null }),
  legalActions: () => [{ type: 'Step' }],
  toAct: ({ ${counts}: [first, second] }) => [first - second],
  outcome: (state) => (state.${counts}[0] >= ${goal} ? outcomeByScore('HOME', state.${counts}) : null),
  ${extra}
});`;

/** A folder with that game, and any further files. */
export function raceFolder(edits = {}, files = {}) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries({ 'game.ts': raceSource(edits), ...files }))
    writeFileSync(join(folder, name), text);
  return folder;
}

/** A folder's rules, as `startNode` takes them. */
export async function loadedFrom(folder, browserFiles = {}) {
  const rules = await fromSource(folder).rules();
  const files = Object.entries(browserFiles).map(([name, text]) => [name, Buffer.from(text)]);
  return { game: gamesIn(rules, folder)[0], rules, browserFiles: new Map(files) };
}

export const race = (edits = {}, browserFiles = {}) => loadedFrom(raceFolder(edits), browserFiles);
