import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterThisFile } from './clean-up';
import { ROOT } from './nodes';
import { demandSystemTier } from './tier';

/** The built dashboard, for `startNode(env, { pages: PAGES })`. */
export const PAGES = join(ROOT, 'dist/dashboard');
export const PHONE = { viewport: { width: 375, height: 740 } };

/** The path for a test that has something to set up before its first page loads. */
export const BLANK = 'about:blank';

const DESKTOP = { viewport: { width: 1360, height: 900 } };
const AXE = join(ROOT, 'node_modules/axe-core/axe.min.js');
const PATIENCE_MS = 30_000;
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  // No other host can be reached. A route could see to that too, but it would turn the cache off and delay every request.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  // A page lives for seconds, too short for the optimising compilers to repay their work.
  '--js-flags=--no-maglev --no-turbofan --min-semi-space-size=32',
];

const visits = [];
let launched;

// Loaded on demand, since most test files use no browser.
async function launch() {
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath: process.env.TEST_CHROMIUM, args: FLAGS });
  afterThisFile(() => browser.close());
  return browser;
}

afterEach(async () => {
  const faults = [];
  for (const { context, page, noted } of visits.splice(0)) {
    try {
      if (!page.isClosed()) faults.push(...(await accessibilityFaults(page)));
      faults.push(...noted);
    } finally {
      await context.close();
    }
  }
  if (faults.length > 0) throw new Error(`The browser met these faults:\n${faults.join('\n')}`);
});

/**
 * Opens a page of the dashboard, in a browser profile that lasts for one test. That test fails on a console error, on
 * a request to anywhere but the node, and on a serious accessibility fault in the page as the test leaves it.
 * `as` is a visitor to be logged in as, `allow` matches console errors that are expected, `clock` lets the test drive
 * `page.clock`, `api` is a second server that the page may call, and the rest is Playwright's.
 */
export async function openPage(
  { url },
  path,
  { as = undefined, allow = undefined, clock = false, api = url, ...options } = {},
) {
  demandSystemTier();
  const browser = await (launched ??= launch());
  const origins = as ? [{ origin: url, localStorage: [{ name: 'rollbook.token', value: as.token }] }] : [];
  const context = await browser.newContext({
    ...DESKTOP,
    baseURL: url,
    reducedMotion: 'reduce',
    storageState: { cookies: [], origins },
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);

  const noted = [];
  const isOutside = ({ protocol, host }) =>
    /^(http|ws)s?:$/.test(protocol) && ![url, api].some((own) => new URL(own).host === host);
  context.on('request', (sent) => isOutside(new URL(sent.url())) && noted.push(`outside request: ${sent.url()}`));
  // An error of the network has no stack.
  context.on('weberror', (failure) => noted.push(`uncaught: ${failure.error().stack || failure.error()}`));
  context.on('console', (message) => {
    if (message.type() !== 'error' || allow?.test(message.text())) return;
    noted.push(`console error: ${message.text()} (${message.location().url})`);
  });

  if (clock) await context.clock.install();
  const page = await context.newPage();
  page.on('websocket', (socket) => isOutside(new URL(socket.url())) && noted.push(`outside socket: ${socket.url()}`));
  visits.push({ context, page, noted });
  await hinder(page);
  await page.goto(path);
  return page;
}

/** A slow processor or network brings out the races that a busy machine would meet only now and then. */
async function hinder(page) {
  const { BROWSER_SLOWDOWN: rate, BROWSER_LATENCY_MS: latency } = process.env;
  if (!rate && !latency) return;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: Number(rate ?? 1) });
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: Number(latency ?? 0),
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
}

/** Axe would yield between its rules, and so judge a page that changes meanwhile as a mixture of two. */
const UNYIELDING = '(task, ms) => (ms ? window.setTimeout(task, ms) : queueMicrotask(task))';

async function runAxe() {
  const lesser = axe._audit.rules.filter(({ impact }) => impact === 'minor' || impact === 'moderate');
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  return (await axe.run({ rules, resultTypes: ['violations'], preload: false, iframes: false })).violations;
}

/** What axe finds serious or critical, and a page that is wider than its window. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate('"axe" in window')))
    await page.evaluate(`((setTimeout) => {${readFileSync(AXE, 'utf8')}\n})(${UNYIELDING})`);
  const violations = await page.evaluate(runAxe);
  const overflow = await page.evaluate('document.documentElement.scrollWidth - innerWidth');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
    .concat(overflow > 0 ? [`overflow: the page is ${overflow}px wider than the window`] : []);
}

/** Saves a picture of the page if SCREENSHOTS names a folder. */
export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}
