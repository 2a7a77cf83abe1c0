export const goTo = (page, name) => page.getByRole('navigation', { name: 'Admin' }).getByRole('link', { name }).click();
export const row = (page, name) => page.getByRole('row', { name });

/** Carries out an admin's action by keyboard, from its button on. */
export async function confirm(page, label, reason, within = page) {
  await within.getByRole('button', { name: label, exact: true }).press('Enter');
  await page.getByRole('dialog').getByLabel('Reason').fill(reason);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}
