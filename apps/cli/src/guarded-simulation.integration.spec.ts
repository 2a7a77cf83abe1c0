import { FLAWED_GAME, loadedFrom } from '@rollbook/harness';
import { simulateGuarded } from './guarded-simulation';

it.each([
  ['scoreIsNaN', 'outcome is not valid: scores.0'],
  ['counter', 'decide gave two results'],
  ['keyBeyondView', 'view gave deck, which is not in schemas.view'],
  ['decideHangs', 'decide did not return in time'],
])("a simulation stops at a game's mistake, and names it in one line: %s", async (flaw, words) => {
  const { game } = await loadedFrom(FLAWED_GAME);
  const plan = { matches: 100, seed: '1', seats: 2, options: { flaw } };

  expect(() => simulateGuarded(game, plan, () => undefined)).toThrow(
    expect.objectContaining({
      exitCode: 1,
      message: expect.stringMatching(`^The game "flawed" has a fault: ${words}.*$`),
    }),
  );
});
