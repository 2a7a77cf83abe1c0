import { gather, logIn, playOn, register, registerMany, RESIGN, startMatch, startNode } from '@rollbook/harness';
import { sql } from 'kysely';
import { mutation, read } from '../admin.fixture';
import { BLOCK_SIZE } from './log-index.projection';

describe('the event log', () => {
  let node, admin;
  const events = (args, fields = 'position') => read(admin, `events(${args}) { ${fields} }`);
  beforeAll(async () => {
    node = await startNode();
    admin = await logIn(node);
  });

  it('shows a live match as to a spectator, and all but its rolls afterwards', async () => {
    const players = await registerMany(node, 2);
    const { id } = await startMatch(players, { options: { missions: true } });
    await playOn(players, id, ({ version }) => version > 12);
    const look = async () => {
      const all = await events(`stream: "match-${id}"`, 'type data command');
      expect(JSON.stringify(all)).not.toContain('"rolls"');
      return {
        missions: all.filter(({ type }) => type === 'conquest.MissionDealt').map(({ data }) => data.mission),
        command: all.find(({ command }) => command?.type === 'Act').command,
      };
    };

    expect(await look()).toEqual({ missions: [null, null], command: { type: 'Act', seat: expect.any(Number) } });
    await players[0].ask(RESIGN, { id });
    const after = await look();
    expect(after.missions).toEqual([expect.any(Object), expect.any(Object)]);
    expect(after.missions).not.toContain(null);
    expect(after.command.action).toHaveProperty('type');
  });

  it("tells nothing of today's daily challenge, not even to a filter by type", async () => {
    const player = await register(node);
    const { id } = await player.ask(mutation('startDaily', { game: 'crawler' }));
    const [stored] = await node.store.log.select(sql`stream = ${`match-${id}`} and version = 2`);
    const [, shown] = await events(`stream: "match-${id}"`, 'type data');
    expect(shown).toEqual({ type: 'crawler.Hidden', data: {} });
    expect(await events(`type: "${stored.type}"`)).toEqual([]);
    expect(await read(admin, `commit(position: ${stored.position}) { type }`)).not.toContainEqual({
      type: stored.type,
    });
  });

  it('leads from an event to the other streams of its commit', async () => {
    const player = await register(node);
    await admin.ask(`mutation { endTokens(accountId: "${player.id}") { id } }`);
    const [{ position }] = await events(`stream: "account-${player.id}", type: "TokensEnded"`);
    const commit = await read(admin, `commit(position: ${position}) { type sender { id } }`);
    const types = ['TokensEnded', 'AdminActed'];
    expect(commit).toEqual(types.map((type) => ({ type, sender: { id: admin.id } })));
    expect(await read(admin, 'commit(position: 99999999) { type }')).toEqual([]);
  });

  it('filters and pages, both ways, just as a plain search of all events does', async () => {
    const players = await registerMany(node, 2);
    let id;
    // A match can end early, and the log must span several blocks.
    for (let played = 0; played <= 2 * BLOCK_SIZE;) {
      ({ id } = await startMatch(players));
      played += (await playOn(players, id, ({ version }) => version > 2 * BLOCK_SIZE)).version;
    }
    await gather([players[0]]);
    const all = await node.store.log.select(sql`true order by position`);
    const [since, until] = [all[100].at, all.at(-100).at];
    const iso = (at) => new Date(at).toISOString();
    const filters = {
      'after: 3': ({ position }) => position > 3,
      'type: "LobbyOpened"': ({ type }) => type === 'LobbyOpened',
      [`account: "${players[1].id}"`]: ({ account }) => account === players[1].id,
      [`since: "${iso(since)}", until: "${iso(until)}"`]: ({ at }) => at >= since && at < until,
      [`type: "TurnBegan", account: "${players[0].id}"`]: ({ type, account }) =>
        type === 'TurnBegan' && account === players[0].id,
      [`stream: "match-${id}", type: "TurnBegan"`]: ({ stream, type }) =>
        stream === `match-${id}` && type === 'TurnBegan',
    };
    for (const [filter, fits] of Object.entries(filters)) {
      const expected = all.filter(fits).map(({ position }) => ({ position }));
      expect(expected.length).toBeGreaterThan(2);
      expect(await events(`${filter}, first: 2`)).toEqual(expected.slice(0, 2));
      const paged = [];
      for (let page = [{ position: all.length + 1 }]; page.length > 0; paged.push(...page)) {
        page = await events(`${filter}, newestFirst: true, first: 97, before: ${page.at(-1).position}`);
      }
      expect(paged).toEqual(expected.toReversed());
    }
    expect(await events('type: "\\u0000"')).toEqual([]);
  });
});
