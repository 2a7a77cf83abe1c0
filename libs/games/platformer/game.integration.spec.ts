import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shapeOf } from 'rollbook/engine';
import { checkConformance } from 'rollbook/testing';
import { platformer } from './rules/index';

it('keeps the game contract, and still verifies a stored run', () => {
  const records = [readFileSync(join(__dirname, 'records/version-1.jsonl'), 'utf8')];
  const report = checkConformance(platformer, { maxActions: 120, every: 3, records });
  expect(report.refusals).toBeGreaterThan(0);
});

it('describes every field of its schemas, and names every shared type', () => {
  function faultsOf(shape, path, isNested) {
    if (shape.kind === 'array') return faultsOf(shape.item, path, true);
    if (shape.kind === 'union') return shape.members.flatMap((member) => faultsOf(member, member.tag, false));
    const unnamed = isNested && ['object', 'enum'].includes(shape.kind) && !shape.title ? [`${path} has no title`] : [];
    const fields = Object.entries(shape.fields ?? {}).flatMap(([name, field]) => [
      ...(field.description ? [] : [`${path}.${name} has no description`]),
      ...faultsOf(field, `${path}.${name}`, true),
    ]);
    return [...unnamed, ...fields];
  }
  const faults = Object.entries(platformer.schemas).flatMap(([name, schema]) =>
    faultsOf(shapeOf(schema, name), name, false),
  );
  expect(faults).toEqual([]);
});
