import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  gather,
  openTournament,
  playOn,
  playOnce,
  readTournament,
  stayUpFor,
  TO_START_MS,
  registerMany,
  readLobby,
  readMatch,
  ROOT,
  SET_READY,
  startMatch,
  startNode,
  until,
} from '@rollbook/harness';
import pontoon from './pontoon';
import { catalog } from '@rollbook/catalog';

const JITI = join(ROOT, 'node_modules/jiti/lib/jiti-cli.mjs');

describe('the examples', () => {
  let node;
  beforeAll(async () => {
    node = await startNode(undefined, { games: [...catalog, pontoon] });
  });

  async function run(program, args, more = {}) {
    const env = { PATH: process.env.PATH, ROLLBOOK_URL: node.url, ...more };
    return (await promisify(execFile)(program, args, { cwd: __dirname, env, timeout: 100_000 })).stdout;
  }

  it.each(['pontoon', 'bare/pontoon'])('has %s in under 100 lines, whose own tests pass', async (name) => {
    expect(readFileSync(join(__dirname, `${name}.ts`), 'utf8').split('\n').length).toBeLessThan(100);
    expect(await run(process.execPath, [JITI, `${name}.test.ts`])).toMatch(/pass 3\n. fail 0/);
  });

  it.each(['kit.md', 'contract.md'])('has in %s only excerpts that are those of the files', (page) => {
    const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
    const tutorial = readFileSync(join(ROOT, 'docs', page), 'utf8');
    const excerpts = [...tutorial.matchAll(/```ts (\S+)\n([^]*?)```/g)];
    expect(excerpts.length).toBeGreaterThan(2);
    for (const [, file, excerpt] of excerpts) {
      const source = squeezed(readFileSync(join(__dirname, file), 'utf8'));
      for (const piece of excerpt.split('// ...')) expect(source).toContain(squeezed(piece));
    }
  });

  it('has typed mutations for the moves of a game of the kit', async () => {
    const [player] = await registerMany(node, 1);
    const { id } = await startMatch([player], { game: 'pontoon', bots: 1 });
    const { pontoonView } = await readMatch(player, id, 'pontoonView { players { hidden } }');
    const roll = 'mutation ($id: ID!) { pontoonRoll(matchId: $id, count: 2) { view { players { open } } } }';
    const stand = 'mutation ($id: ID!) { pontoonStand(matchId: $id) { match { status } } }';
    expect(pontoonView.players.map(({ hidden }) => hidden.filter(Boolean).length)).toEqual([2, 0]);
    expect((await player.ask(roll, { id })).view.players[0].open).toHaveLength(2);
    await until(async () => (await readMatch(player, id)).toAct.includes(0));
    await player.ask(stand, { id });
    await until(async () => (await readMatch(player, id)).outcome);
  });

  it('has a bot that joins a lobby with an API token, and plays to the end', async () => {
    const [host, owner] = await registerMany(node, 2);
    const { token } = await owner.ask('mutation { createApiToken(name: "bot") { token } }');
    const { id } = await gather([host], { game: 'pontoon', seats: 2 });
    await host.ask(SET_READY, { id });

    const started = until(async () => (await readLobby(host, id)).match);
    const [printed, end] = await Promise.all([
      run(process.execPath, [JITI, 'bot.ts', id], { ROLLBOOK_TOKEN: token }),
      started.then((match) => playOn([host], match.id)),
    ]);
    expect(end.seats.map(({ standIn, account }) => [standIn, account.id])).toEqual([
      [false, host.id],
      [false, owner.id],
    ]);
    expect(printed).toBe('The match is over: ALL_STOOD\n');
  });

  it('has a bot that enters a tournament with an API token, and plays it through', async () => {
    const [owner, ...rivals] = await registerMany(node, 4);
    const { token } = await owner.ask('mutation { createApiToken(name: "bot") { token } }');
    const id = await openTournament(node, rivals, { game: 'pontoon', rounds: 2, password: 'sesame' });
    const printed = run(process.execPath, [JITI, 'tournament-bot.ts', id, 'sesame'], { ROLLBOOK_TOKEN: token });
    await until(async () => (await readTournament(owner, id)).playerCount === 4);
    await stayUpFor(TO_START_MS, node);

    const { standings } = await until(async () => {
      const tournament = await readTournament(owner, id);
      for (const rival of rivals) {
        const { matchId } = tournament.standings.nodes.find(({ account }) => account.id === rival.id);
        if (matchId) await playOnce(rival, matchId);
      }
      return tournament.status === 'FINISHED' && tournament;
    });
    const { rank, points } = standings.nodes.find(({ account }) => account.id === owner.id);
    expect(await printed).toBe(`Finished in place ${rank}. Points: ${points}\n`);
    expect(await readTournament(owner, id, `placing(accountId: "${owner.id}") { played withdrawn }`)).toEqual({
      placing: { played: 2, withdrawn: null },
    });
  });

  it.each([
    ['conquest', /"attackDice":\[[1-6][^]*"status":"FINISHED"/],
    ['shelfie', /"type":"ShelfieTilesTaken"[^]*"secret":"[0-9a-f]{64}"[^]*"game":"shelfie"/],
    ['crawler', /^(\{"match":\{"version":\d+\},"events":\[\{.*)\n\1\n.*"status":"FINISHED"/m],
    ['platformer', /"tick":10,[^]*"tick":0\}[^]*"status":"FINISHED"/],
    ['dungeon', /DungeonRunStarted[^]*"alive":true[^]*"nodes"/],
  ])('has a walk-through of %s with curl', async (game, printed) => {
    expect(await run('bash', [`curl/${game}.sh`])).toMatch(printed);
  });
});
