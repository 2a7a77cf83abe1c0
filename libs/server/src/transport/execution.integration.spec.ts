import { GraphQLSchemaHost } from '@nestjs/graphql';
import { FollowMatch } from 'rollbook/client';
import { conquest } from '@rollbook/conquest';
import { ACT, logIn, playOnce, postgres, readMatch, registerMany, startMatch, startNode } from '@rollbook/harness';
import { describeWith, errorOf, stranger, until } from '@rollbook/harness';
import { Documents } from '../limits/documents';
import { sharingKeyOf } from './sharing';

describeWith(postgres.needs, 'executing', () => {
  const viewers = [];
  const counting = { ...conquest, view: (state, viewer) => (viewers.push(viewer), conquest.view(state, viewer)) };
  let node, admin;
  beforeAll(async () => {
    node = await startNode(await postgres.create(), { games: [counting] });
    admin = await logIn(node);
  });

  async function table() {
    const players = await registerMany(node, 2);
    const { id, version } = await startMatch(players);
    return { players, id, version };
  }

  describe.each(['send', 'sendOverSocket'])('an operation that keeps coming, by %s', (way) => {
    const RUNS = 6;

    it('keeps the variables inside a JSON literal', async () => {
      const [host] = await registerMany(node, 1);
      const create = `mutation ($m: Boolean) { createLobby(game: "conquest", options: { missions: $m }) { options } }`;
      for (let run = 0; run < RUNS; run++)
        expect((await host[way](create, { m: true })).data.createLobby.options.missions).toBe(true);
    });

    it('keeps the default of a DateTime', async () => {
      const { id } = await table();
      const since = `query ($since: DateTime = "2001-01-01T00:00:00Z") {
        admin { matches(since: $since, first: 1) { nodes { id } } } }`;
      for (let run = 0; run < RUNS; run++)
        expect(await admin[way](since)).toEqual({ data: { admin: { matches: { nodes: [{ id }] } } } });
    });
  });

  it('answers a move with the events that the log then has', async () => {
    const { players, id, version } = await table();
    const events = `events(after: ${version}) { version type at data text cause { command } }`;
    const move = `mutation { act(matchId: "${id}", action: { type: "FinishPlacing" }) { ${events} } }`;
    const answered = await players[0].ask(move);
    const { events: all } = await readMatch(players[0], id, events.replace(/\(.*\)/, ''));

    expect(answered.events).not.toEqual([]);
    expect(answered.events).toEqual(all.slice(version));
  });

  it('runs no mutation after one that failed', async () => {
    const { players, id } = await table();
    const both = `mutation ($id: ID!) { conquestPass(matchId: $id) { match { id } } resign(matchId: $id) { id } }`;
    expect((await players[0].fail(both, { id })).code).toBe('REFUSED');
    expect((await readMatch(players[0], id)).status).toBe('ACTIVE');
  });

  it('tells the line and column of an error', async () => {
    const unknown = await stranger(node).send('{\n  me { nothing } }');
    const failed = await stranger(node).send('{\n\n matches(first: -1) { __typename } }');
    expect([unknown, failed].map(({ errors }) => errors[0].locations)).toEqual([
      [{ line: 2, column: 8 }],
      [{ line: 3, column: 2 }],
    ]);
  });

  describe("a request that is its client's mistake", () => {
    const byId = 'query Find($id: ID!) { match(id: $id) { id } }';
    const mistakes = [
      ['a variable of the wrong type', { query: byId, variables: { id: {} } }, /\$id/],
      ['a missing variable', { query: byId }, /\$id/],
      ['a null where none may be', { query: byId.replace('ID!', 'ID = "x"'), variables: { id: null } }, /\$id.* null/],
      ['an unknown operation name', { query: byId, operationName: 'Other' }, /Unknown operation named "Other"/],
      ['several operations and no name', { query: 'query A { me { id } } query B { me { id } }' }, /operationName/],
      ['an unknown field', { query: '{ nothing }' }, /nothing/],
      ['bad syntax', { query: '{' }, /Syntax/],
      ['a subscription', { query: 'subscription { lobbyUpdated(id: "x") { id } }' }, /WebSocket/],
    ];

    it.each(mistakes)('is answered 400 over HTTP, and not logged, for %s', async (_, body, message) => {
      const headers = { 'content-type': 'application/json' };
      const response = await fetch(`${node.url}/graphql`, { method: 'POST', headers, body: JSON.stringify(body) });
      const answer = await response.json();
      expect([response.status, Object.keys(answer)]).toEqual([400, ['errors']]);
      expect(errorOf(answer)).toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringMatching(message) });
      expect(node.logs.filter(({ level }) => level === 'error')).toEqual([]);
    });
  });

  describe('spectators', () => {
    const watch = (visitor, { id, version }, fields, variables = {}) =>
      visitor.subscribe(
        `subscription ($id: ID!, $after: Int${'at' in variables ? ', $at: Int!' : ''}) {
          matchUpdated(id: $id, after: $after) { match { ${fields} } } }`,
        { id, after: version, ...variables },
      );

    /** The first move only proves that all have caught up. Answers with what each heard of the second. */
    async function hear({ players, id }, watchers, beforeSecond = () => undefined) {
      const action = { type: 'FinishPlacing' };
      await players[0].ask(ACT, { id, action });
      await until(() => watchers.every(({ values }) => values.length === 1));
      beforeSecond();
      await players[1].ask(ACT, { id, action });
      await until(() => watchers.every(({ values }) => values.length === 2));
      return watchers.map(({ values }) => values[1].match);
    }

    it('share one view of each move', async () => {
      const viewsMade = [];
      for (const spectators of [1, 20]) {
        const match = await table();
        const audience = [...match.players, ...Array.from({ length: spectators }, () => stranger(node))];
        const watchers = audience.map((visitor) => watch(visitor, match, 'seat view'));
        const heard = await hear(match, watchers, () => viewers.splice(0));
        expect(heard.map(({ seat }) => seat)).toEqual([0, 1, ...Array(spectators).fill(null)]);
        viewsMade.push(viewers.length);
      }
      // The guard makes views of its own while it checks a game's first moves. If the log brings the move before its
      // commit has answered, the two seats and the spectators get one more each.
      expect(viewsMade[0]).toBeGreaterThanOrEqual(3);
      expect([-3, 0, 3]).toContain(viewsMade[1] - viewsMade[0]);
    });

    it("share one answer to the clients' own subscription, with a token or without", async () => {
      const match = await table();
      const audience = [admin, stranger(node), ...(await registerMany(node, 1))];
      const watchers = audience.map((visitor) =>
        visitor.subscribe(FollowMatch.toString(), { id: match.id, after: match.version }),
      );
      const { schema } = node.app.get(GraphQLSchemaHost);
      const keyOf = (query, isStranger) => sharingKeyOf(schema, new Documents(schema).read({ query }), { isStranger });
      const heard = await hear(match, watchers);

      expect(heard.slice(1)).toEqual([heard[0], heard[0]]);
      expect(keyOf(FollowMatch.toString(), false)).toBe(keyOf(FollowMatch.toString(), true));
      for (const fields of ['seats { account { email } }', '... on Match { lobby { id } }']) {
        const query = `subscription { matchUpdated(id: "x") { match { ${fields} } } }`;
        expect([keyOf(query, false), keyOf(query, true)]).toEqual([null, expect.any(String)]);
      }
    });

    it('share nothing that depends on who asks, or on their variables', async () => {
      const match = await table();
      const emails = [admin, stranger(node), admin].map((visitor) =>
        watch(visitor, match, 'seats { account { email } }'),
      );
      const pasts = [1, 2].map((at) => watch(stranger(node), match, 'at(version: $at) { version }', { at }));
      const heard = await hear(match, [...emails, ...pasts]);

      const { email } = match.players[0].account;
      expect(heard.slice(0, 3).map(({ seats }) => seats[0].account.email)).toEqual([email, null, email]);
      expect(heard.slice(3).map(({ at }) => at.version)).toEqual([1, 2]);
    });

    it('see a new name from the next move on', async () => {
      const match = await table();
      const watcher = watch(stranger(node), match, 'seats { account { name } }');
      await playOnce(match.players[0], match.id);
      await until(() => watcher.values.length === 1);
      await match.players[0].ask('mutation { changeName(name: "Renamed") { id } }');
      await playOnce(match.players[1], match.id);

      expect((await until(() => watcher.values[1])).match.seats[0].account.name).toBe('Renamed');
    });
  });

  describe('a token that is taken from the cache', () => {
    let other;
    beforeAll(async () => (other = await startNode(node.env, { games: [counting] })));

    const finish = { type: 'FinishPlacing' };
    it.each([
      ['a move that would be accepted', {}],
      ['a move that would be refused', { action: { type: 'Pass' } }],
      ['the repeat of an accepted move', { commandId: 'first', repeats: true }],
    ])('is refused for %s, once another node has ended it', async (_, { repeats, ...changes }) => {
      const { players, id } = await table();
      const move = { id, action: finish, ...changes };
      if (repeats) await players[0].ask(ACT, move);
      const { version } = await readMatch(players[0], id);
      await players[0].at(other).ask('mutation { logOut }');

      expect(await players[0].fail(ACT, move)).toMatchObject({ code: 'UNAUTHENTICATED' });
      expect((await readMatch(players[1], id)).version).toBe(version);
    });

    it('still plays when its account has changed in some other way', async () => {
      const { players, id, version } = await table();
      await players[0].at(other).ask('mutation { changeName(name: "Elsewhere") { id } }');
      expect((await players[0].ask(ACT, { id, action: finish })).version).toBeGreaterThan(version);
    });
  });
});
