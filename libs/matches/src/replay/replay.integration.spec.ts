import { catalog } from '@rollbook/catalog';
import { verifyRecord } from 'rollbook/engine';
import {
  logIn,
  playOn,
  readMatch,
  registerMany,
  RESIGN,
  startMatch,
  startNode,
  stranger,
  until,
} from '@rollbook/harness';
import { beginNextDay, START_DAILY } from '../solo/solo.fixture';

const CAUSES = 'events { version type data cause { command rolls { sides face } } }';
const asking = (fields) => `query ($id: ID!) { match(id: $id) { ${fields} } }`;
const missionsIn = ({ players }) => players.map(({ mission }) => mission !== null);

let node, admin, ada, ben;
beforeAll(async () => {
  node = await startNode();
  [admin, [ada, ben]] = await Promise.all([logIn(node), registerMany(node, 2)]);
});

async function matchWithBattles() {
  const { id } = await startMatch([ada, ben], { options: { missions: true } });
  await until(async () => {
    const { version } = await readMatch(ada, id);
    await playOn([ada, ben], id, (match) => match.version > version + 10);
    return (await readMatch(ada, id, 'view')).view.lastBattle;
  });
  return id;
}

describe('a live match', () => {
  let id;
  beforeAll(async () => (id = await matchWithBattles()));

  it.each([
    'seenBy(viewer: EVERYTHING) { view }',
    'seenBy(viewer: SEAT, seat: 1) { view }',
    'at(version: 5) { seenBy(viewer: SEAT, seat: 1) { view } }',
    'seenBy(viewer: SPECTATOR) { seenBy(viewer: EVERYTHING) { view } }',
  ])('refuses %s to the other player, a stranger and an admin', async (fields) => {
    for (const visitor of [ada, stranger(node), admin]) {
      expect(await visitor.fail(asking(fields), { id })).toMatchObject({ code: 'FORBIDDEN' });
    }
  });

  it('gives frames that hide what the view hides', async () => {
    const last = async (visitor) => missionsIn((await readMatch(visitor, id, 'frames { view }')).frames.at(-1).view);
    expect([await last(ada), await last(ben), await last(admin)]).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ]);
  });

  it("tells a player its own actions, others nobody's, and nobody a roll", async () => {
    const causesFor = async (visitor) =>
      (await readMatch(visitor, id, CAUSES)).events.flatMap(({ cause }) => cause ?? []);
    const own = await causesFor(ben);
    expect(new Set(own.flatMap(({ command }) => command?.seat ?? []))).toEqual(new Set([1]));
    expect(own.filter(({ rolls }) => rolls !== null)).toEqual([]);
    for (const visitor of [admin, stranger(node)]) {
      expect(await causesFor(visitor)).toEqual(own.map(() => ({ command: null, rolls: null })));
    }
  });

  it('tells no more by a subscription', async () => {
    const heard = stranger(node).subscribe(
      `subscription ($id: ID!) { matchUpdated(id: $id, after: 0) { ${CAUSES} } }`,
      { id },
    );
    const { events } = await readMatch(stranger(node), id, CAUSES);
    await until(() => heard.values.flatMap((update) => update.events).length === events.length);
    expect(heard.values.flatMap((update) => update.events)).toEqual(events);
  });

  it.each([
    ['seenBy(viewer: SEAT) { id }', 'Give a seat'],
    ['seenBy(viewer: SPECTATOR, seat: 0) { id }', 'Give a seat'],
    ['seenBy(viewer: SEAT, seat: 2) { id }', 'seat must be from 0 to 1'],
    ['frames(first: 51) { version }', 'first must be from 0 to 50'],
    ['frames(after: -1) { version }', 'after must be from 0'],
  ])('explains what is wrong with %s', async (fields, words) => {
    expect(await ada.fail(asking(fields), { id })).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringContaining(words),
    });
  });
});

describe('an ended match', () => {
  let id;
  beforeAll(async () => {
    id = await matchWithBattles();
    await ben.ask(RESIGN, { id });
  });

  it('shows anyone any view of any version', async () => {
    const fields = `at(version: 15) {
      all: seenBy(viewer: EVERYTHING) { view }
      one: seenBy(viewer: SEAT, seat: 1) { view }
      none: seenBy(viewer: SPECTATOR) { view }
    }`;
    const { at } = await readMatch(stranger(node), id, fields);
    expect(Object.values(at).map(({ view }) => missionsIn(view))).toEqual([
      [true, true],
      [false, true],
      [false, false],
    ]);
  });

  it('gives as frames the views of those versions, and none past the end', async () => {
    const { frames, at, version } = await readMatch(
      ada,
      id,
      'version frames(after: 9, first: 3) { version view text } at(version: 12) { version view text }',
    );
    expect(frames.map((frame) => frame.version)).toEqual([10, 11, 12]);
    expect(frames[2]).toEqual(at);
    expect((await readMatch(ada, id, `frames(after: ${version - 1}) { version }`)).frames).toEqual([{ version }]);
  });

  it('gives each battle its action and its dice', async () => {
    const { events, record } = await readMatch(stranger(node), id, `record ${CAUSES}`);
    const { data, cause } = events.find(({ type }) => type === 'BattleFought');
    expect(cause.command).toMatchObject({ seat: data.seat, action: { type: 'Attack', from: data.from, to: data.to } });
    expect(cause.rolls.map(({ face }) => face).toSorted()).toEqual([...data.attackDice, ...data.defendDice].toSorted());
    expect(verifyRecord(catalog, record).match.version).toBe(events.length);
  });
});

it('keeps an ended daily challenge closed until its day is over', async () => {
  beginNextDay(node);
  const { id } = await ada.ask(START_DAILY, { game: 'crawler' });
  await ada.ask(RESIGN, { id });
  const everything = asking('open seenBy(viewer: EVERYTHING) { events(first: 1) { cause { rolls { face } } } }');
  expect(await ada.fail(everything, { id })).toMatchObject({ code: 'FORBIDDEN' });
  const { open, events } = await readMatch(ada, id, `open ${CAUSES}`);
  expect([open, events[0].cause.rolls]).toEqual([false, null]);

  beginNextDay(node);
  expect(await ada.ask(everything, { id })).toMatchObject({
    open: true,
    seenBy: { events: [{ cause: { rolls: expect.any(Array) } }] },
  });
});
