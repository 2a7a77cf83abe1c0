import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sees, shapeOf } from 'rollbook/engine';
import { checkConformance } from 'rollbook/testing';
import { PERSONAL_GOALS } from './rules/goals/personal-goals';
import shelfie from './game';

const secrets = {
  scrambleState: (state, viewer, dice) => ({
    ...state,
    bag: dice.shuffle(state.bag),
    players: state.players.map((player, seat) =>
      sees(viewer, seat) || state.ending ? player : { ...player, personalGoal: dice.pick(PERSONAL_GOALS) },
    ),
  }),
  scrambleEvent: (event, viewer, dice) =>
    event.type === 'PersonalGoalDealt' && !sees(viewer, event.seat)
      ? { ...event, goal: dice.pick(PERSONAL_GOALS) }
      : event,
};

/** The paths at which GraphQL would lack a description or the name of a type. */
function undocumented(shape, path) {
  if (shape.kind === 'array') return undocumented(shape.item, path);
  if (shape.kind === 'union') return shape.members.flatMap((member) => undocumented(member, `${path}.${member.tag}`));
  if (shape.kind === 'enum') return shape.title ? [] : [path];
  if (shape.kind !== 'object') return [];
  const isNamed = shape.tag ? shape.description : shape.title || !path.includes('.');
  return Object.entries(shape.fields).reduce(
    (paths, [name, field]) => [
      ...paths,
      ...(field.description ? undocumented(field, `${path}.${name}`) : [`${path}.${name}`]),
    ],
    isNamed ? [] : [path],
  );
}

describe('Shelfie', () => {
  it('keeps the contract of a game', () => {
    const records = [readFileSync(join(__dirname, 'records/version-1.jsonl'), 'utf8')];
    const report = checkConformance(shelfie, { options: [{}, { commonGoals: 1 }], every: 2, secrets, records });
    expect(report.matches).toBe(12);
    expect(report.refusals).toBeGreaterThan(0);
  });

  it('describes every field and names every type', () => {
    const paths = Object.entries(shelfie.schemas).flatMap(([name, schema]) =>
      undocumented(shapeOf(schema, name), name),
    );
    expect(paths).toEqual([]);
  });
});
