import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { inspect, isDeepStrictEqual } from 'node:util';
import { repeat, unguarded } from '@rollbook/guard';
import { LocalMatch, takeAction, type Game, type Line, type LineAction } from 'rollbook/engine';
import type { Build } from './build';
import { Refused } from './refused';

const WIDTH = 116;

/** Writes a test that plays the line and expects what it leads to now. Gives the file's name. */
export async function saveTest({ folder, game }: Pick<Build, 'folder' | 'game'>, line: Line, name: string) {
  const stem = name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-');
  if (!stem) throw new Refused('Give the test a name with a letter or a digit.');
  const file = `${stem}.test.ts`;
  const source = testSource(unguarded(game), line, name, `./${basename(folder.rules).replace(/ts(x?)$/, 'js$1')}`);
  try {
    await writeFile(join(folder.root, file), source, { flag: 'wx' });
  } catch (error) {
    const exists = typeof error === 'object' && error !== null && 'code' in error && error.code === 'EEXIST';
    throw exists ? new Refused(`${file} exists already. Choose another name.`) : error;
  }
  return file;
}

function testSource(game: Game, line: Line, name: string, rules: string): string {
  const { game: _, names, note, actions: timed, ...start } = line;
  const expected = resultOf(game, line);
  // Most rules never look at the time, and a test reads better without it.
  const untimed = timed.map(({ waitMs, ...action }): LineAction => action);
  const actions = isDeepStrictEqual(resultOf(game, { ...line, actions: untimed }), expected) ? untimed : timed;
  const fields = Object.entries(start).map(([key, value]) => `    ${key}: ${literal(value, 4)},\n`);
  return `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playLine } from 'rollbook/testing';
import game from ${literal(rules)};

await test(${literal(name)}, () => {
  const { match } = playLine(game, {
${fields.join('')}    actions: [
${actions.map((action) => `      ${literal(action, 6)},\n`).join('')}    ],
  });
  assert.deepEqual(match.waiting.toAct, ${literal(expected?.toAct, 2)});
  assert.deepEqual(match.outcome, ${literal(expected?.outcome, 2)});
  assert.deepEqual(game.view(match.state, 'everything'), ${literal(expected?.view, 2)});
});
`;
}

/** Null if an action is refused. */
function resultOf(game: Game, line: Line) {
  const local = new LocalMatch(game, line);
  let taken = 0;
  repeat(() => {
    const action = line.actions[taken];
    return action !== undefined && takeAction(local, action).accepted && ++taken > 0;
  });
  if (taken < line.actions.length) return null;
  const { waiting, outcome, state } = local.match;
  return { toAct: waiting.toAct, outcome, view: game.view(state, 'everything') };
}

function literal(value: unknown, indent = 0): string {
  const whole = { depth: null, maxArrayLength: null, maxStringLength: null };
  const line = inspect(structuredClone(value), { ...whole, compact: true, breakLength: Infinity });
  if (line.length + indent <= WIDTH) return line;
  return inspect(structuredClone(value), { ...whole, breakLength: WIDTH - indent }).replaceAll(
    '\n',
    `\n${' '.repeat(indent)}`,
  );
}
