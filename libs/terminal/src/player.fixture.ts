import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { afterThisFile, eventsOf, PROGRAM, readMatch, ROOT, scratchFolder, until } from '@rollbook/harness';
import { Terminal } from '@xterm/headless';

export const [UP, DOWN, RIGHT, LEFT, END] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D', '\x1b[F'];
export const [ENTER, ESC, TAB, CTRL_C, CTRL_U] = ['\r', '\x1b', '\t', '\x03', '\x15'];

const [BEGIN_FRAME, END_FRAME] = ['\x1b[?2026h', '\x1b[?2026l'];

const { TERMINAL_STUTTER_MS = '' } = process.env;
const preload = (name) => ['--import', join(ROOT, 'tools/harness', name)];
const PRELOADS = [...preload('seeded-entropy.js'), ...(TERMINAL_STUTTER_MS ? preload('stutter.js') : [])];

export const tokenPath = (config, url) => join(config, 'rollbook', `${encodeURIComponent(url)}.token`);

/** The built `rollbook play` in a pseudo-terminal, whose output a terminal emulator draws. */
export class Player {
  /** Every byte that the program has written. */
  output = '';
  ended;
  terminal = new Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  #pty;

  constructor(url, { config = scratchFolder(), env = {}, args = [] } = {}) {
    this.#pty = spawn(process.execPath, [...process.execArgv, ...PRELOADS, PROGRAM, 'play', '--url', url, ...args], {
      cols: 80,
      rows: 24,
      name: 'xterm-256color',
      // Left to itself, Ink draws nothing until the end when it sees CI.
      env: { PATH: process.env.PATH, XDG_CONFIG_HOME: config, CI: 'true', TERMINAL_STUTTER_MS, ...env },
    });
    let drawn = 0;
    this.#pty.onData((data) => {
      this.output += data;
      // A frame may come in several pieces, and a test must not see half of one.
      const begun = this.output.lastIndexOf(BEGIN_FRAME);
      const whole = begun > this.output.lastIndexOf(END_FRAME) ? begun : this.output.length;
      this.terminal.write(this.output.slice(drawn, whole));
      drawn = Math.max(drawn, whole);
    });
    let alive = true;
    this.ended = new Promise((resolve) => this.#pty.onExit(({ exitCode }) => resolve(exitCode))).finally(
      () => (alive = false),
    );
    afterThisFile(() => alive && (this.#pty.kill('SIGKILL'), this.ended));
  }

  get rows() {
    const { active } = this.terminal.buffer;
    return Array.from({ length: this.terminal.rows }, (_, row) =>
      active
        .getLine(active.viewportY + row)
        .translateToString(true)
        .replaceAll('\u00a0', ' '),
    );
  }

  get screen() {
    return this.rows.join('\n');
  }

  press(...keys) {
    this.#pty.write(keys.join(''));
  }

  /** Waits until the screen holds the text or matches the pattern. */
  async sees(wanted) {
    try {
      return await until(() => (typeof wanted === 'string' ? this.screen.includes(wanted) : wanted.exec(this.screen)));
    } catch {
      throw new Error(`The screen never showed ${wanted}:\n${this.screen}`);
    }
  }

  /** Takes a numbered choice of the menu on screen. */
  async choose(label) {
    const [, number] = await this.sees(new RegExp(`[> ] (\\d) ${label}`));
    this.press(number);
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.#pty.resize(columns, rows);
  }

  signal(name) {
    this.#pty.kill(name);
  }

  quit() {
    this.press(CTRL_C);
    return this.ended;
  }
}

/** A player whose token is already kept, as an editor might have saved it. */
export function playAs({ url, token }, env = {}, args = []) {
  const config = scratchFolder();
  mkdirSync(join(config, 'rollbook'));
  writeFileSync(tokenPath(config, url), `\ufeff${token}\r\n`);
  return new Player(url, { config, env, args });
}

/** The settings with which the client first runs this module. */
export const running = (source) => ({ NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(source)}` });

/** Waits until the inbox has all that has happened so far. A notification that came later would cover the hints. */
export async function inboxSettlesAt(unseen, node, visitor) {
  await until(async () => (await node.store.followers.lags()).every(({ lag }) => lag === 0));
  await until(async () => (await visitor.ask('{ me { unseenCount } }')).unseenCount === unseen);
}

export async function latestMatch(visitor) {
  const ask = async () =>
    (await visitor.ask('{ me { matches(status: ACTIVE, first: 1) { nodes { id } } } }')).matches.nodes[0];
  return (await until(ask)).id;
}

export const look = (visitor, id) =>
  readMatch(visitor, id, 'version status toAct view suggestedAction outcome { scores }');

export const lastEvent = async (visitor, id, wanted) =>
  (await eventsOf(visitor, id)).findLast(({ type }) => type === wanted)?.data;

/** Presses keys, and returns the event of that type which they bring about. */
export async function causes(player, visitor, id, keys, wanted?) {
  const { version } = await readMatch(visitor, id, 'version');
  player.press(keys);
  const find = async () =>
    (await readMatch(visitor, id, `events(after: ${version}) { type data }`)).events.find(
      ({ type }) => !wanted || type === wanted,
    );
  try {
    return (await until(find)).data;
  } catch (cause) {
    throw new Error(
      `Nothing came of ${JSON.stringify(keys)}:
${player.screen}`,
      { cause },
    );
  }
}
