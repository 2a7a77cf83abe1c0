import { isDeepStrictEqual } from 'node:util';
import { accessibilityFaults, PHONE, screenshot } from './browser';
import { until } from './until';
import { PASSWORD } from './visitor';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const region = (scope, name) => scope.getByRole('region', { name, exact: true });

export async function idIn(page, kind) {
  await page.waitForURL(new RegExp(`/play/${kind}/\\?id=`));
  return new URL(page.url()).searchParams.get('id');
}

export async function fillRegistration(scope, name, password = PASSWORD) {
  await scope.getByLabel('Name', { exact: true }).fill(name);
  await scope.getByLabel('Email').fill(`${name.toLowerCase().replace(/\W/g, '')}@example.test`);
  await scope.getByLabel('Password', { exact: true }).fill(password);
  await scope.getByLabel('Password', { exact: true }).press('Enter');
}

/** Waits until what is read equals what is wanted, and shows the difference if it never does. */
export async function becomes(read, wanted) {
  await until(async () => isDeepStrictEqual(await read(), wanted)).catch(async (error) => {
    expect(await read()).toEqual(wanted);
    throw error;
  });
}

export const titled = (page, title) => becomes(() => page.title(), title);

/** Checks the page as it stands with axe, and that it fits a phone. */
export async function inspect(page, name) {
  const desktop = page.viewportSize();
  await screenshot(page, name);
  await page.setViewportSize(PHONE.viewport);
  await screenshot(page, `${name}-phone`);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.setViewportSize(desktop);
}

export async function verifyDice(page) {
  await button(page, 'Verify the dice').click();
  const verdict = page.getByRole('dialog').getByText(/checks? out/);
  await verdict.waitFor();
  const text = await page.getByRole('dialog').innerText();
  await page.keyboard.press('Escape');
  return text;
}

/** The page's socket takes no more mutations, so its moves fall back to HTTP, where `page.route` can hold or lose them. */
export function sendMovesOverHttp(page) {
  return page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      if (!message.includes('mutation')) return send.call(this, message);
      const payload = [{ message: 'The test keeps mutations off the socket.', extensions: { code: 'UNAVAILABLE' } }];
      const data = JSON.stringify({ id: JSON.parse(message).id, type: 'error', payload });
      queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data })));
    };
  });
}

/** No mutation reaches the server until the gesture is over. */
export async function onSlowLink(page, gesture) {
  let release;
  const over = new Promise((resolve) => (release = resolve));
  await sendMovesOverHttp(page);
  await page.route('**/graphql', async (route) => {
    if (route.request().postData().includes('mutation')) await over;
    await route.continue();
  });
  await gesture();
  release();
}

/** Puts the pointer on a control. What it returns clicks there, on whatever is there by then. */
export async function aimAt(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return (options?) => control.page().mouse.click(x + width / 2, y + height / 2, options);
}

export const SIDEWAYS = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

/** Waits until all of the elements lie within the window, at once and with no scrolling by the test. */
export function wholeInWindow(...elements) {
  const isWhole = (element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  };
  return until(async () => (await Promise.all(elements.map((one) => one.evaluate(isWhole)))).every(Boolean));
}
