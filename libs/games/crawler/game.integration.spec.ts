import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LocalMatch, playOut, shapeOf, simulate } from 'rollbook/engine';
import { checkConformance } from 'rollbook/testing';
import crawler from './game';
import { viewOf } from './rules/scenes.fixture';
import { secrets } from './rules/secrets.fixture';

it('keeps the game contract, and its stored record still verifies', () => {
  const report = checkConformance(crawler, {
    options: [{}, { class: 'BARBARIAN', victoryLevel: 4 }, { class: 'THIEF', victoryGold: 400 }],
    maxActions: 800,
    every: 7,
    secrets,
    records: [readFileSync(join(__dirname, 'records/version-1.jsonl'), 'utf8')],
  });
  expect(report.refusals).toBeGreaterThan(100);
  expect(report.scrambles).toBeGreaterThan(50);
});

describe('one seed', () => {
  const [warrior, thief] = ['WARRIOR', 'THIEF'].map((name) => {
    const local = new LocalMatch(crawler, { seed: 'one world', options: { class: name } });
    playOut(local, { maxActions: 900 });
    return local;
  });

  it.each([
    ['LevelLaid', 4],
    ['RoomFound', 8],
    ['ChestOpened', 3],
  ])('gives the same %s events however it is played', (type, count) => {
    const [one, other] = [warrior, thief].map(({ entries }) =>
      entries.filter(({ event }) => event.event?.type === type).slice(0, count),
    );
    const inOrder = (entries) => entries.map(({ event }) => JSON.stringify(event)).sort();
    expect(one).toHaveLength(count);
    expect(inOrder(one)).toEqual(inOrder(other));
    expect(one.map(({ version }) => version)).not.toEqual(other.map(({ version }) => version));
  });

  it('can serve as a daily challenge', () => {
    expect(crawler.daily).toBe(true);
  });

  it('keeps the links of a level from all but an ended match', () => {
    const laid = warrior.events.findLast(({ type }) => type === 'LevelLaid');
    const seen = [0, 'spectator', 'everything'].map((viewer) => crawler.redact(laid, viewer).links);
    expect(seen).toEqual([null, null, laid.links]);
  });
});

it('charts the rooms that have been entered, and no other', () => {
  const local = new LocalMatch(crawler, { seed: 'chart' });
  function beforeAction() {
    const { chart, room } = viewOf(local.match.state);
    const entered = local.events.filter(({ type, level }) => type === 'RoomEntered' && level === room.level);
    const named = chart.flatMap(({ number, exits }) => [number, ...exits.flatMap(({ to }) => to ?? [])]);
    expect(new Set(named)).toEqual(new Set(entered.map((event) => event.room)));
  }
  playOut(local, { maxActions: 400, beforeAction });
  expect(local.match.state.room.level).toBeGreaterThan(2);
});

// These seeds show every ending in few matches. The manual has the rates.
it.each([
  ['WARRIOR', 's8', { level: 1, gold: 0 }],
  ['BARBARIAN', 's8', { level: 1, gold: 0 }],
  ['THIEF', 's3', { level: 0, gold: 1 }],
])('lets the bot both win and lose a full game as a %s', (name, seed, wins) => {
  expect(simulate(crawler, { matches: 2, seed, options: { class: name } })).toMatchObject({
    finished: 2,
    winsBySeat: [1],
    statistics: { class: name, wins, deaths: 1, resignations: 0, dungeonLevel: { max: 14 } },
  });
});

it('describes every field of its schemas, and names every nested type', () => {
  function gapsIn(shape, path, isRoot) {
    if (shape.kind === 'array') return gapsIn(shape.item, path, false);
    if (shape.kind === 'union') {
      return shape.members.flatMap((one) => (one.description ? gapsIn(one, one.tag, true) : one.tag));
    }
    const untitled = ['object', 'enum'].includes(shape.kind) && !isRoot && !shape.title ? [path] : [];
    const fields = Object.entries(shape.fields ?? {});
    return [...untitled, ...fields.flatMap(([name, field]) => (field.description ? gapsIn(field, name, false) : name))];
  }
  expect(
    Object.entries(crawler.schemas).flatMap(([name, schema]) => gapsIn(shapeOf(schema, name), name, true)),
  ).toEqual([]);
});
