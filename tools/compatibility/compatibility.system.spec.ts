import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalog } from '@rollbook/catalog';
import { openEmbedded } from '@rollbook/event-store';
import { verifyRecord } from 'rollbook/engine';
import {
  ACT,
  logIn,
  PASSWORD,
  quickestWay,
  readMatch,
  ROOT,
  runRollbook,
  scratchFolder,
  startNode,
} from '@rollbook/harness';
import { buildSchema, findBreakingChanges } from 'graphql';
import { sql } from 'kysely';

const EMAILS = ['first@example.test', 'second@example.test'];
const stored = (ending) => readdirSync(__dirname).filter((name) => name.endsWith(ending));
const schemaIn = (file) => buildSchema(readFileSync(file, 'utf8'));

async function rollbook(args, env) {
  const { code, stdout, stderr } = await runRollbook(args, { env }).ended;
  expect({ code, told: code === 0 ? '' : stdout + stderr }).toEqual({ code: 0, told: '' });
}

/** Plays the bot's suggestion from whichever seat is to act. The platformer needs real time for its ticks. */
async function playSome(node, players, id, actions) {
  for (let played = 0; played < actions; played++) {
    const { toAct } = await readMatch(players[0], id);
    if (toAct.length === 0) return;
    const player = players[toAct[0]];
    node.clock.advance(1500);
    await player.send(ACT, { id, action: (await readMatch(player, id, 'suggestedAction')).suggestedAction });
  }
}

it.each(stored('.graphql'))('the schema breaks nothing that was written against %s', (name) => {
  expect(findBreakingChanges(schemaIn(join(__dirname, name)), schemaIn(join(ROOT, 'schema.graphql')))).toEqual([]);
});

it.each(stored('.backup'))('%s restores, passes the check, verifies and plays on', async (name) => {
  const env = await quickestWay.create();
  await rollbook(['restore', join(__dirname, name)], env);
  await rollbook(['check'], env);
  await expectWhole(await startNode(env));
});

// Each is the data folder that its release made of its backup.
it.each(stored('-data.tar.xz'))(
  '%s outlives a kill in its upgrade, verifies, plays on and passes the check',
  async (name) => {
    const env = { ROLLBOOK_DATA: scratchFolder() };
    execFileSync('tar', ['-xf', join(__dirname, name), '-C', env.ROLLBOOK_DATA]);
    await killWhileUpgrading(env);
    const node = await startNode(env);
    await expectWhole(node);
    await node.stop();
    await rollbook(['check'], env);
  },
);

/** Wide receipts are added first, so that the upgrade takes more than one step. */
async function killWhileUpgrading(env) {
  const database = await openEmbedded(env.ROLLBOOK_DATA);
  await sql`insert into receipts select 'someone', n, repeat('a', 1900), '{}' from generate_series(1, 9000) n`
    .execute(database.sql)
    .finally(() => database.close());
  const { child, output, ended } = runRollbook(['serve'], { env: { ...env, PORT: '0' } });
  const progress = /Upgrading the database: \d\d%/;
  const told = () => output.stdout + output.stderr;
  for (const pipe of [child.stdout, child.stderr])
    pipe.on('data', () => /Upgrading|is ready/.test(told()) && child.kill('SIGKILL'));
  await ended;
  expect(told()).toMatch(progress);
}

async function expectWhole(node) {
  const players = await Promise.all(EMAILS.map((email) => logIn(node, { email, password: PASSWORD })));
  const matchesOf = async (status) =>
    (await players[0].ask(`{ me { matches(status: ${status}) { nodes { id version record game { id } } } } }`)).matches
      .nodes;
  const [ended, live] = [await matchesOf('FINISHED'), await matchesOf('ACTIVE')];

  expect((await players[1].ask('{ market { nodes { price } } }')).nodes).toEqual([{ price: 5 }]);
  const games = ['conquest', 'crawler', 'dungeon', 'platformer', 'shelfie'];
  expect(ended.map(({ record }) => verifyRecord(catalog, record).game.id).sort()).toEqual(games);
  expect(live.map(({ game }) => game.id).sort()).toEqual(games);
  for (const { id, version, game } of live) {
    await playSome(node, players, id, 3);
    expect([game.id, (await readMatch(players[0], id)).version > version]).toEqual([game.id, true]);
  }
  expect(
    (await players[1].ask('{ leaderboard(game: "conquest") { nodes { account { id } } } }')).nodes[0].account.id,
  ).toBe(players[1].id);
}
