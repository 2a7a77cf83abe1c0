import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shapeOf, taggedShapes } from 'rollbook/engine';
import { checkConformance } from 'rollbook/testing';
import { dungeon } from './rules/index';
import { enrolled, house, playBotUntil } from './rules/lives.fixture';
import { secrets } from './rules/secrets.fixture';

describe('Dungeon', () => {
  it('keeps the contract of a game, and its stored record still verifies', () => {
    const records = [readFileSync(join(__dirname, 'records/version-1.jsonl'), 'utf8')];
    const report = checkConformance(dungeon, { rounds: 2, maxActions: 120, every: 3, secrets, records });
    expect(report.refusals).toBeGreaterThan(100);
    expect(report.scrambles).toBeGreaterThan(100);
  });

  it('keeps nothing of past runs in the state but counts', () => {
    const local = enrolled('veteran');
    house(local, { type: 'GrantItem', itemType: 'STAFF_LANYARD', trait: null, rarity: 'HONORIS_CAUSA', reason: 'r' });
    const { state } = playBotUntil(local, ({ character }) => character.runsFinished === 6).match;
    expect(state.character.runsFinished).toBe(6);
    expect(JSON.stringify(state).length).toBeLessThan(400 + 250 * state.character.backpack.length);
  });
});

describe('the schemas', () => {
  const { action, event, seenEvent, view } = dungeon.schemas;
  const tagged = [action, event, seenEvent, dungeon.house.action].flatMap((schema) => taggedShapes(schema, 'schema'));
  const roots = [...tagged, shapeOf(view, 'view')];
  const partsOf = (shape) => Object.values(shape.fields ?? {}).concat(shape.item ?? [], shape.members ?? []);
  const below = (shape) => partsOf(shape).flatMap((part) => [part, ...below(part)]);
  const nested = roots.flatMap(below);

  it('describe every action, event and field in a sentence', () => {
    const fields = [...roots, ...nested].flatMap((shape) => Object.values(shape.fields ?? {}));
    expect([...roots, ...fields].filter(({ description }) => !description?.endsWith('.'))).toEqual([]);
  });

  it('give each nested object, enum and union a title that names no other type', () => {
    const named = nested.filter(({ kind, tag }) => ['object', 'enum', 'union'].includes(kind) && !tag);
    const contentOf = ({ fields, values, members }) => JSON.stringify(fields ?? values ?? members);
    const contents = new Map(named.map((shape) => [shape.title, contentOf(shape)]));
    expect(named.filter((shape) => !shape.title || contents.get(shape.title) !== contentOf(shape))).toEqual([]);
    expect(tagged.filter(({ tag }) => contents.has(tag))).toEqual([]);
  });
});
