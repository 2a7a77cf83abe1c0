import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '@rollbook/harness';
import { fromSource, gamesIn } from '../index';

export const ANSWER = 'xylophone';

export const rulesOf = (id, extra = '') => `
  import { accept, defineGame, refuse, z } from 'rollbook/engine';
  import { ANSWER } from './answers';

  export default defineGame({
    id: '${id}', title: 'Quiz', seats: { min: 1, max: 1 }, ${extra}
    schemas: {
      action: z.object({ type: z.literal('Guess'), word: z.string() }),
      event: z.object({ type: z.literal('Guessed'), right: z.boolean() }),
      view: z.object({ guesses: z.int() }),
    },
    initial: () => ({ guesses: 0, solved: false }),
    decide: (_, { word }) => (word ? accept({ type: 'Guessed', right: word === ANSWER }) : refuse('EMPTY', 'Say a word.')),
    evolve: ({ guesses }, { right }) => ({ guesses: guesses + 1, solved: right }),
    view: ({ guesses }) => ({ guesses }),
    redact: (event) => event,
    legalActions: ({ guesses }) => [{ type: 'Guess', word: 'harp' + guesses }],
    toAct: ({ solved }) => (solved ? [] : [0]),
    outcome: ({ solved }) => (solved ? { ranks: [1], scores: [1], winners: [0], reason: 'SOLVED' } : null),
  });`;

/** Writes a quiz with closed rules and these further files. */
export function quizFolder(files, root = scratchFolder()) {
  const all = { 'game.ts': rulesOf('quiz'), 'answers.ts': `export const ANSWER = '${ANSWER}';`, ...files };
  for (const [name, content] of Object.entries(all)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** A folder as `startNode` takes it. */
export async function bundled(root) {
  const files = fromSource(root);
  const rules = await files.rules();
  const [game] = gamesIn(rules, root);
  return { game, rules, browserFiles: await files.browser(game) };
}
