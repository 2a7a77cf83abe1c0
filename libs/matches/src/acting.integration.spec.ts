import { catalog } from '@rollbook/catalog';
import { verifyRecord } from 'rollbook/engine';
import { ACT, errorOf, eventsOf, logIn, playOn, playOnce, readMatch, registerMany, RESIGN } from '@rollbook/harness';
import { startMatch, startNode, stranger, until } from '@rollbook/harness';
import fc from 'fast-check';

const UPDATES = `subscription ($id: ID!, $after: Int) {
  matchUpdated(id: $id, after: $after) { events { version type text data } match { view text legalActions secret record } }
}`;
const placed = ({ toAct }) => toAct.length === 1;

describe('acting in a match', () => {
  let node, players, outsider;
  beforeAll(async () => {
    node = await startNode();
    [outsider, ...players] = await registerMany(node, 3);
  });

  it.each(['send', 'sendOverSocket'])(
    'answers bad input by %s with a code and a sentence, and stores nothing',
    async (route) => {
      const { id } = await startMatch(players);
      const { toAct, version } = await playOn(players, id, placed);
      const [mover, waiter] = [players[toAct[0]], players[1 - toAct[0]]];
      const { suggestedAction: action } = await readMatch(mover, id, 'suggestedAction');
      const cases = [
        [mover, { action: { type: 'Fly' } }, 'BAD_USER_INPUT'],
        [mover, { action: 'Pass' }, 'BAD_USER_INPUT'],
        [mover, { action: { type: 'Attack', from: 7 } }, 'BAD_USER_INPUT'],
        [mover, { action: { ...action, extra: '\u0000' } }, 'BAD_USER_INPUT'],
        [mover, { action, commandId: 'x'.repeat(129) }, 'BAD_USER_INPUT'],
        [mover, { action, expectedVersion: 'latest' }, 'BAD_USER_INPUT'],
        [mover, { action, id: 'unknown' }, 'NOT_FOUND'],
        [mover, { action, id: '\u0000' }, 'NOT_FOUND'],
        [mover, { action, expectedVersion: version - 1 }, 'CONFLICT', 'VERSION_MISMATCH'],
        [waiter, { action }, 'REFUSED', 'NOT_YOUR_TURN'],
        [outsider, { action }, 'FORBIDDEN'],
        [stranger(node), { action }, 'UNAUTHENTICATED'],
      ];

      for (const [sender, variables, code, reason] of cases) {
        const answer = await sender[route](ACT, { id, ...variables });
        expect(errorOf(answer)).toEqual({ code, reason, message: expect.stringMatching(/^[A-Z].{10,}/) });
        expect(JSON.stringify(answer)).not.toMatch(/stack|\.[jt]s:\d/);
      }
      expect((await readMatch(mover, id)).version).toBe(version);
      expect(node.logs.filter(({ level }) => level === 'error')).toEqual([]);
    },
  );

  it('gives a repeated command its first answer, even after the match has ended', async () => {
    const { id } = await startMatch(players);
    const command = {
      id,
      commandId: 'first',
      action: (await readMatch(players[0], id, 'suggestedAction')).suggestedAction,
    };
    const first = await players[0].ask(ACT, command);
    await players[1].ask(RESIGN, { id });

    expect(await players[0].ask(ACT, command)).toEqual(first);
    expect((await players[0].fail(ACT, { ...command, action: { type: 'Pass' } })).reason).toBe('COMMAND_ID_REUSED');
    expect((await players[0].fail(ACT, { ...command, commandId: 'second' })).reason).toBe('MATCH_OVER');
  });

  it('shows any earlier moment as it was shown then, and no later one', async () => {
    const { id } = await startMatch(players);
    await playOn(players, id, placed);
    const fields = 'version view toAct deadline legalActions text';
    const then = await readMatch(players[0], id, fields);
    const { version } = await playOn(players, id);

    const { at } = await readMatch(
      players[0],
      id,
      `at(version: ${then.version}) { ${fields} secret events { version } }`,
    );
    expect(at).toEqual({
      ...then,
      secret: null,
      events: Array.from({ length: then.version }, (_, index) => ({ version: index + 1 })),
    });
    for (const wrong of [0, version + 1]) {
      expect((await players[0].fail(`{ match(id: "${id}") { at(version: ${wrong}) { id } } }`)).code).toBe(
        'BAD_USER_INPUT',
      );
    }
  });

  it('has an answer for every field at every version, also between two events of one command', async () => {
    const { id } = await startMatch(players, { game: 'shelfie' });
    const { version } = await playOn(players, id, (match) => match.version > 20);
    const moments = Array.from(
      { length: version },
      (_, index) => `v${index}: at(version: ${index + 1}) { toAct view text legalActions suggestedAction }`,
    );
    const seen = Object.values(await readMatch(players[0], id, moments.join(' ')));
    expect(seen.map(({ legalActions }) => legalActions.length > 0)).toEqual(seen.map(({ toAct }) => toAct.includes(0)));
    expect(seen.filter(({ toAct }) => toAct.length === 0).length).toBeGreaterThan(version / 3);
  });

  it('resumes a subscription from a cursor, and refuses one past the end', async () => {
    const { id, version } = await startMatch(players);
    await playOnce(players[0], id);
    const resumed = outsider.subscribe(UPDATES, { id, after: version });
    const refused = [outsider.subscribe(UPDATES, { id, after: 9999 }), outsider.subscribe(UPDATES, { id: 'unknown' })];
    await until(() => resumed.values.length > 0 && refused.every(({ errors }) => errors.length > 0));

    expect(resumed.values[0].events[0].version).toBe(version + 1);
    expect(refused.map(({ errors }) => errors[0].code)).toEqual(['BAD_USER_INPUT', 'NOT_FOUND']);
  });

  it('tells a rival, a spectator and an admin no secret before the end, by any route', async () => {
    // The rival rightly knows its own mission, so the two must differ.
    const { id } = await until(async () => {
      const match = await startMatch(players, { options: { missions: true } });
      const dealt = await Promise.all(
        players.map(async (player) => (await eventsOf(player, match.id)).find(({ data }) => data.mission)),
      );
      return dealt[0].data.mission.type !== dealt[1].data.mission.type && match;
    });
    const admin = await logIn(node);
    const watchers = [players[1], outsider, admin];
    const heard = watchers.map((watcher) => watcher.subscribe(UPDATES, { id, after: 0 }));
    const { version } = await playOn(players, id, (match) => match.version > 20);
    await until(() => heard.every(({ values }) => values.at(-1)?.events.at(-1).version === version));

    const moments = Array.from(
      { length: 5 },
      (_, index) => `v${index}: at(version: ${1 + index * 5}) { view text }`,
    ).join(' ');
    const told = JSON.stringify([
      heard,
      await Promise.all(
        watchers.map((watcher) => readMatch(watcher, id, `secret record events { text data } ${moments}`)),
      ),
      await admin.ask(`{ admin { events(stream: "match-${id}") { data } } }`),
      await (await fetch(`${node.url}/matches/${id}/record`)).text(),
    ]);
    const own = JSON.stringify([await eventsOf(players[0], id), await readMatch(players[0], id, 'view')]);
    await players[1].ask(RESIGN, { id });
    const { secret, record } = await readMatch(outsider, id, 'secret record');
    const { mission } = record
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).data)
      .find((data) => data?.mission && data.seat === 0);

    const holds = (json, part) => {
      let found = false;
      JSON.parse(
        json,
        (_, value) => (
          (found ||=
            value?.type === part.type && Object.entries(part).every(([key, field]) => `${value[key]}` === `${field}`)),
          value
        ),
      );
      return found;
    };
    expect([holds(own, mission), holds(told, mission)]).toEqual([true, false]);
    expect(told).not.toContain(secret);
  });

  it('streams the record of a match with refused moves mixed in, and it verifies', async () => {
    const { id } = await startMatch(players);
    const tried = [];
    const picks = fc.sample(fc.nat(), { seed: 7, numRuns: 80 });
    let refusals = 0;
    for (const pick of picks) {
      const player = players[pick % 2];
      tried.push(...(await readMatch(player, id, 'legalActions')).legalActions);
      const { errors } = await player.send(ACT, { id, action: tried[pick % tried.length] });
      refusals += Number(errors?.[0].extensions.code === 'REFUSED');
      await playOnce(player, id);
    }
    expect((await fetch(`${node.url}/matches/${id}/record`)).status).toBe(409);
    const { version } = await playOn(players, id);

    const response = await fetch(`${node.url}/matches/${id}/record`);
    expect(response.headers.get('content-disposition')).toContain(`conquest-${id}.jsonl`);
    expect(verifyRecord(catalog, await response.text()).match.version).toBe(version);
    expect(refusals).toBeGreaterThan(10);
    expect((await fetch(`${node.url}/matches/unknown/record`)).status).toBe(404);
  });

  it('gives no hint in a rated match', async () => {
    const { id } = await startMatch(players, { rated: true });
    expect(await readMatch(players[0], id, 'rated suggestedAction')).toEqual({ rated: true, suggestedAction: null });
  });

  it('lists the matches that wait for a player', async () => {
    const [one, two] = await registerMany(node, 2);
    const { id } = await startMatch([one, two], { game: 'shelfie' });
    const { toAct } = await readMatch(one, id);
    const waiting = async (player) =>
      (await player.ask('{ me { matches(waiting: true) { nodes { id toAct } } } }')).matches.nodes;
    expect([await waiting([one, two][toAct[0]]), await waiting([two, one][toAct[0]])]).toEqual([[{ id, toAct }], []]);
  });
});
