import { sql } from 'kysely';
import { logIn, playOnce, readMatch, registerMany, RESIGN, startMatch, startNode, stranger } from '@rollbook/harness';

const REVEAL = `mutation ($id: ID!, $reason: String = "A report of collusion", $commandId: ID) {
  revealMatch(matchId: $id, reason: $reason, commandId: $commandId) {
    version view secret record open events { cause { command rolls { face } } }
  }
}`;
const revealed = (fields) => `query ($id: ID!) { admin { revealedMatch(id: $id) { ${fields} } } }`;
const VERIFY = 'query ($id: ID!) { admin { verifyMatch(id: $id) { sound version problem } } }';

const missionsIn = ({ view }) => view.players.filter(({ mission }) => mission).length;

let node, admin, ada, ben;
beforeAll(async () => {
  node = await startNode();
  [admin, [ada, ben]] = await Promise.all([logIn(node), registerMany(node, 2)]);
});

const start = (players = [ada, ben]) => startMatch(players, { options: { missions: true } });

async function auditOf(id) {
  const { events } = await admin.ask(`{ admin { events(stream: "audit-${admin.id}") { data } } }`);
  return events.map(({ data }) => data).filter(({ subject }) => subject === `match-${id}`);
}

describe('a reveal', () => {
  it('shows the hidden state and the actions, never the secret or a roll, and is audited once', async () => {
    const { id } = await start();
    await playOnce(ada, id);
    expect(await admin.ask(revealed('id'), { id })).toEqual({ revealedMatch: null });

    const match = await admin.ask(REVEAL, { id, commandId: 'look' });
    expect(missionsIn(match)).toBe(2);
    expect(match).toMatchObject({ secret: null, record: null, open: false });
    const causes = match.events.flatMap(({ cause }) => cause ?? []);
    expect(causes).toMatchObject([
      { command: { type: 'Start' }, rolls: null },
      { command: { seat: 0 }, rolls: null },
    ]);

    expect(await admin.ask(REVEAL, { id, commandId: 'look' })).toEqual(match);
    expect(await auditOf(id)).toEqual([{ action: 'RevealMatch', subject: `match-${id}`, reason: expect.any(String) }]);
    expect(missionsIn(await readMatch(admin, id, 'view'))).toBe(0);
  });

  it('reaches no later event by any field, until it is repeated', async () => {
    const { id, version } = await start();
    await admin.ask(REVEAL, { id });
    const { version: newest } = await playOnce(ben, id);

    const fields = 'version seenBy(viewer: SEAT, seat: 1) { version events { version } frames(first: 50) { version } }';
    const { revealedMatch } = await admin.ask(revealed(fields), { id });
    const { seenBy } = revealedMatch;
    expect([revealedMatch, seenBy, seenBy.events.at(-1), seenBy.frames.at(-1)].map((part) => part.version)).toEqual(
      Array(4).fill(version),
    );
    expect(await admin.fail(revealed(`at(version: ${newest}) { view }`), { id })).toMatchObject({
      code: 'BAD_USER_INPUT',
    });

    expect((await admin.ask(REVEAL, { id })).version).toBe(newest);
    expect(await auditOf(id)).toHaveLength(2);
  });

  it('is refused to others, without a reason, of an ended match and of its own, and leaves no trace', async () => {
    const [{ id }, own] = [await start(), await start([admin, (await registerMany(node, 1))[0]])];
    expect(await ada.fail(REVEAL, { id })).toMatchObject({ code: 'FORBIDDEN' });
    expect(await stranger(node).fail(REVEAL, { id })).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await admin.fail(REVEAL, { id, reason: '  ' })).toMatchObject({ reason: 'TEXT_EMPTY' });
    expect(await admin.fail(REVEAL, { id: 'nothing' })).toMatchObject({ code: 'NOT_FOUND' });
    expect(await admin.fail(REVEAL, { id: own.id })).toMatchObject({ reason: 'OWN_MATCH' });
    await ada.ask(RESIGN, { id });
    expect(await admin.fail(REVEAL, { id })).toMatchObject({ reason: 'MATCH_OPEN' });
    expect([...(await auditOf(id)), ...(await auditOf(own.id))]).toEqual([]);
    expect(await admin.ask(revealed('id'), { id })).toEqual({ revealedMatch: null });
  });

  it("is refused of today's challenge", async () => {
    const { id } = await ada.ask('mutation { startDaily(game: "crawler") { id } }');
    expect(await admin.fail(REVEAL, { id })).toMatchObject({ reason: 'CHALLENGE_SEALED' });
  });
});

describe('verifying on the server', () => {
  it('finds a live match sound, for admins only', async () => {
    const { id, version } = await start();
    expect((await admin.ask(VERIFY, { id })).verifyMatch).toEqual({ sound: true, version, problem: null });
    expect(await ada.fail(VERIFY, { id })).toMatchObject({ code: 'FORBIDDEN' });
  });

  it('finds a forged event, and quotes it only once the match is over', async () => {
    const { id } = await start();
    const { version } = (await readMatch(ada, id, 'events { version type }')).events.find(
      ({ type }) => type === 'MissionDealt',
    );
    await node.store.database.sql.transaction().execute(async (db) => {
      await sql`alter table event_rows disable trigger events_are_final`.execute(db);
      await sql`update event_rows r set data = jsonb_set(e.data, '{mission}', '{"type": "HoldTerritories", "count": 1}')
        from events e where e.position = r.position and e.stream = ${`match-${id}`} and e.version = ${version}`.execute(
        db,
      );
      await sql`alter table event_rows enable trigger events_are_final`.execute(db);
    });

    expect((await admin.ask(VERIFY, { id })).verifyMatch).toEqual({
      sound: false,
      version,
      problem: `Event ${version} does not follow from the secret and the recorded actions.`,
    });
    await ada.ask(RESIGN, { id });
    expect((await admin.ask(VERIFY, { id })).verifyMatch.problem).toContain('the log has 1 for "count"');
  });
});
