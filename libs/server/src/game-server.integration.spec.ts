import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromSource } from '@rollbook/folders';
import {
  eventsOf,
  loadedFrom,
  playOn,
  raceFolder,
  raceSource,
  registerMany,
  ROOT,
  startMatch,
} from '@rollbook/harness';
import { startNode, until } from '@rollbook/harness';
import * as entry from 'rollbook/server';
import { loadGameServer } from './load-game-server';
import { readSettings } from './settings';
import { layoutOf } from './storage';

const MANUAL = readFileSync(join(ROOT, 'docs/game-server.md'), 'utf8');

const WITH_A_CROWD = raceSource({
  extra: `house: { action: z.object({ type: z.literal('Cheer') }), decide: (state) => (state.cheered ? accept() : accept({ type: 'Cheered' })) },`,
})
  .replace(/event: (z\.object.*),\n/, `event: z.union([$1, z.object({ type: z.literal('Cheered') })]),\n`)
  .replace(
    'evolve: (state, event) => ({',
    `evolve: (state, event) => event.type === 'Cheered' ? { ...state, cheered: true } : ({ ...state,`,
  )
  .replace(/redact: .*/, 'redact: (event) => event,');

const serverOf = (source) => loadGameServer(fromSource(raceFolder({}, { 'server.ts': source })));

describe("a game's server.ts", () => {
  it('runs as the manual shows it: a read model, a field, a timer and a command of the house', async () => {
    const folder = raceFolder({}, { 'game.ts': WITH_A_CROWD, 'server.ts': /```ts\n(.*?)```/s.exec(MANUAL)[1] });
    const server = await loadGameServer(fromSource(folder));
    const players = await registerMany(
      await startNode(undefined, { games: [{ ...(await loadedFrom(folder)), server }] }),
      2,
    );

    const { id } = await startMatch(players, { game: 'race' });
    await until(async () => (await eventsOf(players[0], id)).some(({ type }) => type === 'Cheered'));
    await playOn(players, id);

    expect(await players[0].ask('{ stepsTaken }')).toBe(5);
  });

  it('has all that it may import in the manual', () => {
    expect(Object.keys(entry).filter((name) => !new RegExp(`\\b${name}\\b`).test(MANUAL))).toEqual([]);
  });

  it.each([
    ['no default export', 'export const server = {};', /server\.ts: Write `export default defineServer/],
    ['a part that there is not', 'export default { migrations: {} };', /server\.ts: .*migrations/],
    ['a mistake near a decorator', '@Resolver()\nclass A {\n  b(: 1\n}', /server\.ts:3: /],
    [
      'an import that only screens have',
      "import 'rollbook/react';",
      /server\.ts:1: "rollbook\/react" cannot be imported/,
    ],
  ])('is refused in one line for %s', async (_, source, line) => {
    await expect(serverOf(source)).rejects.toThrow(line);
  });

  it("cannot take the name of one of the host's projections", async () => {
    const server = await serverOf(
      `export default { projections: [{ name: 'ratings', version: 1, tables: '', apply() {} }] };`,
    );
    const games = [{ ...(await loadedFrom(raceFolder())), server }];
    expect(() => layoutOf({ settings: readSettings({}), games })).toThrow('Two projections are called "ratings"');
  });
});
