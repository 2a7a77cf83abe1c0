import { until } from '@rollbook/harness';

/** Waits until the plain screen shows all that the text of a game with no `render` says, and nothing else. */
export function showsPlainly(page, text) {
  const shown = () => page.getByRole('group', { name: 'The match', exact: true }).textContent();
  return until(async () => (await shown()).replace(/You|\W/g, '') === text.replace(/\W/g, ''));
}
