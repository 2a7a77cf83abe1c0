import { conquest } from '@rollbook/conquest';
import { ACT, logIn, playOnce, postgres, readMatch, registerMany, startMatch, startNode } from '@rollbook/harness';
import { describeWith, stranger, until } from '@rollbook/harness';
import { RUNS_BEFORE_COMPILING } from './execute';

describeWith(postgres.needs, 'the quick ways of executing', () => {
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

  describe('an operation that has been compiled', () => {
    const answersTo = async (send, query, variables) => {
      const answers = [];
      while (answers.length <= RUNS_BEFORE_COMPILING + 1) answers.push(await send(query, variables));
      return answers;
    };

    it.each(['send', 'sendOverSocket'])('answers as it did before, by %s', async (way) => {
      const { players, id } = await table();
      const send = (query, variables) => players[0][way](query, variables);
      const operations = [
        [`query ($id: ID!) { match(id: $id) { view deadline seats { standIn account { name email } } } }`, { id }],
        [
          `query ($id: ID!) { match(id: $id) { events { conquestEvent { __typename ... on ConquestMissionDealt { seat } } } } }`,
          { id },
        ],
        [`query ($id: ID!) { match(id: $id) { id at(version: 0) { id } } }`, { id }],
        [
          `query ($id: ID!, $no: Boolean!) { match(id: $id) { id @skip(if: $no) id __proto__: status } }`,
          { id, no: true },
        ],
        [`query ($id: ID!) { match(id: $id) { id } }`, { id: { not: 'an id' } }],
        [`query { match(id: "a\\" + process.exit() + \\"\${1}\\u2028") { id } }`, {}],
        [`mutation ($id: ID!) { conquestPass(matchId: $id) { view { round } } }`, { id }],
        [
          `mutation ($id: ID!) { conquestFinishPlacing(matchId: $id, commandId: "once") { view { phase } events { __typename } } }`,
          { id },
        ],
      ];
      for (const [query, variables] of operations) {
        const [first, ...later] = await answersTo(send, query, variables);
        for (const answer of later) expect(answer).toEqual(first);
      }
    });

    it('still runs no mutation after one that failed', async () => {
      const { players, id } = await table();
      const both = `mutation ($id: ID!) { conquestPass(matchId: $id) { match { id } } resign(matchId: $id) { id } }`;
      await answersTo((query, variables) => players[0].send(query, variables), both, { id });
      expect((await readMatch(players[0], id)).status).toBe('ACTIVE');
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
      const match = await table();
      const audience = [...match.players, ...Array.from({ length: 20 }, () => stranger(node))];
      const watchers = audience.map((visitor) => watch(visitor, match, 'seat view'));
      const heard = await hear(match, watchers, () => viewers.splice(0));

      expect(viewers.toSorted()).toEqual([0, 1, 'spectator']);
      expect(heard.map(({ seat }) => seat)).toEqual([0, 1, ...Array(20).fill(null)]);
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
