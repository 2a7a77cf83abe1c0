import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineGame, range, z } from 'rollbook/engine';
import { gather, readLobby, register, RESIGN, ROOT, scratchFolder, SET_READY } from '@rollbook/harness';
import { startMatch, startNode, until } from '@rollbook/harness';
import { guessing, guessingParts, partners } from '../../../engine/src/testing/guessing.fixture';
import { causes, ENTER, playAs } from '../player.fixture';

const GUESSING = JSON.stringify(join(ROOT, 'libs/engine/src/testing/guessing.fixture.ts'));
const [, DOCUMENTED] = /```tsx\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/terminal.md'), 'utf8'));

const many = defineGame({
  ...guessingParts,
  id: 'many',
  title: 'Many',
  schemas: { ...guessingParts.schemas, action: z.strictObject({ type: z.literal('Guess'), number: z.int() }) },
  legalActions: () => range(21).map((number) => ({ type: 'Guess', number })),
});

let node, ann, bob;
beforeAll(async () => {
  node = await startNode(undefined, { games: [guessing, many, partners] });
  [ann, bob] = [await register(node, { name: 'Ann' }), await register(node, { name: 'Bob' })];
});

function playWith(screen, id = 'guessing') {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'game.ts'),
    `import { guessing } from ${GUESSING}; export default { ...guessing, id: '${id}' };`,
  );
  writeFileSync(join(folder, 'terminal.tsx'), screen);
  return playAs(ann, {}, ['--game', folder]);
}

it("plays on the documented screen of a folder, and on the plain one after the screen's key has thrown", async () => {
  const { id } = await startMatch([ann, bob], { game: 'guessing' });
  const player = playWith(DOCUMENTED.replace('useKeys({', "useKeys({ t: () => { throw new Error('Torn.'); },"));
  await player.choose('Guessing .*Ann, Bob');
  await player.sees(/Your turn[^]*Bob has 0[^]*Space play/);
  expect(await causes(player, ann, id, ' ', 'Guessed')).toMatchObject({ seat: 0, number: 1 });

  player.press('t');
  await player.sees(/! Its screen failed: Torn\.\s+\(\S*terminal\.tsx:7\)[^]*Last: 1[^]*Ann guessed: number 1/);
  await ann.ask(RESIGN, { id });
  await player.quit();
});

it('falls back when a screen throws as it is drawn, and takes a number in one field', async () => {
  const { id } = await startMatch([ann, bob], { game: 'many' });
  const player = playWith("export default () => { throw new Error('Blank.'); };", 'many');
  await player.choose('Many .*Ann, Bob');
  await player.sees('! Its screen failed: Blank.');
  await player.choose('Guess: number 0 to 20…');
  await player.sees('Number (0 to 20):');
  expect(await causes(player, ann, id, `4${ENTER}`, 'Guessed')).toMatchObject({ number: 4 });
  await ann.ask(RESIGN, { id });
  await player.quit();
});

it('refuses at the start a terminal.tsx that exports no screen', async () => {
  const player = playWith('export const Screen = () => null;');
  expect(await player.ended).toBe(2);
  expect(player.output).toContain('The export default of its terminal screen is not valid: must be a component.');
});

it('lets a player choose a side in the lobby, and names it in the result', async () => {
  const [cat, dan] = [await register(node, { name: 'Cat' }), await register(node, { name: 'Dan' })];
  const { id } = await gather([ann, bob, cat, dan], { game: 'partners' });
  const player = playAs(ann);
  await player.choose('Partners');
  await player.choose('Ann +4 of 4');
  await player.sees(/1 {2}Team 1 {2}Ann.*\n.*2 {2}Team 2 {2}Bob/);
  player.press('t', '2');
  await player.sees(/1 {2}Team 1 {2}Bob.*\n.*2 {2}Team 2 {2}Ann/);

  for (const guest of [bob, cat, dan]) await guest.ask(SET_READY, { id });
  player.press('r');
  const match = await until(async () => (await readLobby(ann, id)).match);
  await player.sees('Bob to play');
  for (const rival of [bob, cat]) await rival.ask(RESIGN, match);
  await player.sees(/Your team won[^]*1\. {2}Team 2 {2}Ann[^]*1\. {2}Team 2 {2}Dan/);
  await player.quit();
});
