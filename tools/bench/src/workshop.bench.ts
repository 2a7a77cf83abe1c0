// What an author waits for: from `rollbook dev` to a screen in Chromium, and from a save to its effect on that screen.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fromSource, gamesIn } from '@rollbook/folders';
import { findChromium } from '@rollbook/services';
import { chromium, type Page } from 'playwright-core';
import { actionsOf, itemAt, LocalMatch, playOut, range, strategyOf, writeLine } from 'rollbook/engine';
import { median, report, scaled } from './measure';

const STARTS = scaled(5);
const SAVES = scaled(10);

/** `shown` is a text of the game's screen, and `said` one that its rules put in the log. */
const GAMES = [
  { template: 'tic-tac-toe', actions: 4, shown: 'label="Board', said: ' marked row' },
  { template: 'spades', actions: 200, shown: 'label="Your hand', said: ' took the trick' },
];

async function writeMatch(folder: string, count: number): Promise<string> {
  const game = itemAt(gamesIn(await fromSource(folder).rules(), folder), 0);
  const start = { game: game.id, seats: game.seats.min, seed: 'bench' };
  const local = new LocalMatch(game, start);
  playOut(local, { strategies: range(start.seats).map(() => strategyOf('EASY')), maxActions: count });
  const file = join(folder, '.match.json');
  writeFileSync(file, writeLine({ ...start, actions: actionsOf(local.entries).slice(0, count) }));
  return file;
}

/** Until the first seat's page has this text. It looks on every frame, where a locator would look less and less often. */
async function showing(page: Page, text: string): Promise<void> {
  const html = `document.querySelector('iframe')?.contentDocument?.body?.innerHTML`;
  await page.waitForFunction(`${html}?.includes(${JSON.stringify(text)})`);
}

async function withWorkshop<Result>(
  args: string[],
  work: (page: Page, began: number) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, bypassCSP: true });
  const began = performance.now();
  const program = [resolve('dist/node/rollbook.js'), 'dev', ...args];
  const child = spawn(process.execPath, program, { cwd: tmpdir(), env: { PORT: '0' } });
  const ended = once(child, 'exit');
  try {
    const printed: unknown[] = await Promise.race([once(child.stdout, 'data'), ended]);
    const url = /ready at (\S+)/.exec(String(printed[0]))?.[1];
    if (!url) throw new Error('The workshop did not start.');
    await page.goto(url, { waitUntil: 'commit' });
    return await work(page, began);
  } finally {
    await page.close();
    child.kill();
    await ended;
  }
}

async function timeSaves(page: Page, file: string, text: string): Promise<number> {
  const source = readFileSync(file, 'utf8');
  const times: number[] = [];
  for (const save of range(SAVES)) {
    // An author's saves do not follow each other at once.
    await page.waitForTimeout(500);
    const marked = `${text} (${save})`;
    const saved = performance.now();
    writeFileSync(file, source.replace(text, marked));
    await showing(page, marked);
    times.push(performance.now() - saved);
  }
  return median(times);
}

const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
const scratch = mkdtempSync(join(tmpdir(), 'rollbook-bench-'));
try {
  for (const { template, actions, shown, said } of GAMES) {
    const folder = join(scratch, template);
    cpSync(join('templates', template), folder, { recursive: true });
    const args = [folder, '--open', await writeMatch(folder, actions)];
    const what = `${template} after ${actions} actions`;

    const starts: number[] = [];
    while (starts.length < STARTS) {
      starts.push(
        await withWorkshop(args, (page, began) => showing(page, shown).then(() => performance.now() - began)),
      );
    }
    report(`${what}: from the command to its screen, median of ${STARTS}`, median(starts) / 1000, 's');
    await withWorkshop(args, async (page) => {
      await showing(page, shown);
      const [screen, rules] = [join(folder, 'screen.tsx'), join(folder, 'game.ts')];
      report(`${what}: from a save of the screen, median of ${SAVES}`, await timeSaves(page, screen, shown), 'ms');
      report(`${what}: from a save of the rules, median of ${SAVES}`, await timeSaves(page, rules, said), 'ms');
    });
  }
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
