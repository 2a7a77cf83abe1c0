import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@rollbook/harness';

/** A bare game with closed rules. Each seat has a secret goal, and takes steps until it has reached it. */
const RULES = `import { accept, defineGame, outcomeByScore, refuse, sees, z } from 'rollbook/engine';

const LONGEST_STEP = 3;

export default defineGame({
  id: 'race', title: 'Race', seats: { min: 2, max: 3 },
  schemas: {
    options: z.object({ least: z.int().min(1).default(8) }),
    action: z.object({ type: z.literal('Step'), by: z.int() }),
    event: z.discriminatedUnion('type', ['Dealt', 'Stepped'].map((type) => z.object({ type: z.literal(type), seat: z.int(), by: z.int().nullable() }))),
    view: z.object({ steps: z.array(z.int()), goals: z.array(z.int().nullable()) }),
  },
  initial: ({ seats }) => ({ next: 0, steps: seats.map(() => 0), goals: seats.map(() => 99) }),
  setup: ({ seats, options }, { dice }) => seats.map((_, seat) => ({ type: 'Dealt', seat, by: options.least + dice.roll(20) })),
  decide(state, { by }, { seat }) {
    if (by > LONGEST_STEP) return refuse('TOO_FAR', 'That is too far.');
    return accept({ type: 'Stepped', seat, by });
  },
  evolve: (state, { type, seat, by }) => type === 'Dealt'
    ? { ...state, goals: state.goals.with(seat, by) }
    : { ...state, steps: state.steps.with(seat, state.steps[seat] + by), next: (seat + 1) % state.steps.length },
  view: ({ steps, goals }, viewer) => ({ steps, goals: goals.map((goal, seat) => (sees(viewer, seat) ? goal : null)) }),
  redact: (event, viewer) => (event.type === 'Dealt' && !sees(viewer, event.seat) ? { ...event, by: null } : event),
  legalActions: () => [1, 2, 3].filter((by) => by <= LONGEST_STEP).map((by) => ({ type: 'Step', by })),
  toAct: ({ next }) => [next],
  outcome: ({ steps, goals }) => (steps.some((step, seat) => step >= goals[seat]) ? outcomeByScore('HOME', steps) : null),
});
`;

export const SCREEN = `import { DiceRow } from 'rollbook/react';

export default function Screen({ view, legalActions, act }) {
  return (
    <div>
      <p>At {view.steps.join(' and ')}</p>
      {legalActions.map((action) => <button key={action.by} className="p-3" onClick={() => act(action)}>By {action.by}</button>)}
    </div>
  );
}
`;

export function raceFolder(files = {}) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries({ 'game.ts': RULES, ...files })) writeFileSync(join(folder, name), text);
  return folder;
}

/** Saves as many editors do, by renaming another file over it. Gives the number of the line. */
export function edit(folder, name, from, to) {
  const text = readFileSync(join(folder, name), 'utf8');
  if (!text.includes(from)) throw new Error(`${name} has no ${from}`);
  writeFileSync(join(folder, `.${name}.tmp`), text.replace(from, to));
  renameSync(join(folder, `.${name}.tmp`), join(folder, name));
  return text.slice(0, text.indexOf(from)).split('\n').length;
}
