import { botStrategy, decideMatch, explainIssues, legalActionsOf, LocalMatch, playOut } from 'rollbook/engine';
import fc from 'fast-check';
import { catalog } from './index';

const ODD = [null, -1, 0, 0.5, 2 ** 31, 2 ** 53, 1e308, '', '\u0000', '__proto__', 'constructor', [], {}, [[]], true];

/** The value with one part, chosen by the path, replaced or removed. */
function damaged(value, [step, ...path], replacement) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return replacement;
  const key = keys[step % keys.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: damaged(value[key], path, replacement),
  });
}

describe.each(catalog.map((game) => [game.title, game]))('a damaged action of %s', (_, game) => {
  const local = new LocalMatch(game, { seed: 'damage' });
  const moments = [];
  function beforeAction() {
    const { match, nextContext: context } = local;
    const [seat] = match.waiting.toAct;
    if (seat !== undefined) moments.push({ match, seat, context, legal: legalActionsOf(game, match, seat) });
  }
  playOut(local, { maxActions: 40, beforeAction, strategies: [botStrategy] });

  it('is explained by its schema, refused with a reason, or harmless, and never throws', () => {
    const seen = { explained: 0, decided: 0 };
    const replacement = fc.oneof(
      fc.constantFrom(...ODD, undefined),
      fc.integer({ min: -3, max: 99 }),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const path = fc.array(fc.nat(), { minLength: 1, maxLength: 4 });
    const property = fc.property(
      fc.nat(),
      fc.nat(),
      path,
      replacement,
      fc.boolean(),
      (when, which, where, part, stale) => {
        const { match, seat, context, legal } = moments[when % moments.length];
        const other = moments[which % moments.length].legal;
        const parsed = game.schemas.action.safeParse(
          stale ? other[when % other.length] : damaged(legal[which % legal.length], where, part),
        );
        if (!parsed.success) {
          seen.explained++;
          expect(explainIssues(parsed.error)).toMatch(/^.{10,1000}$/s);
          return;
        }
        seen.decided++;
        const step = decideMatch(game, match, { type: 'Act', seat, by: 'PLAYER', action: parsed.data }, context);
        if (step.accepted) game.schemas.view.parse(game.view(step.match.state, seat));
        else
          expect(step).toMatchObject({
            reason: expect.stringMatching(/^[A-Z_]+$/),
            message: expect.stringMatching(/\.$/),
          });
      },
    );
    fc.assert(property, { seed: 11, numRuns: 600 });
    expect(Math.min(seen.explained, seen.decided)).toBeGreaterThan(50);
  });
});
