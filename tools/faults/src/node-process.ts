import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { ErrorLog } from './error-log';

const END_WITHIN_MS = 60_000;

/** Runs the built `rollbook` away from any .env, and with none of this process's settings. It also has a faulty game. */
export function rollbook(program: string, args: readonly string[], env: Readonly<Record<string, string>>) {
  const game = join(program, '../../../tools/harness/src/flawed-game.ts');
  return spawn(process.execPath, [...process.execArgv, program, ...args, '--game', game], {
    cwd: tmpdir(),
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
}

/** One server process, which keeps its port through restarts. */
export class NodeProcess {
  #child: ChildProcess | undefined;
  /** What it prints beside its log, while it is expected to end. */
  #lastLines: string[] | undefined;

  constructor(
    private readonly program: string,
    readonly port: number,
    private readonly env: Readonly<Record<string, string>>,
    private readonly errors: ErrorLog,
  ) {}

  async start(): Promise<void> {
    const child = rollbook(this.program, ['serve'], { ...this.env, PORT: String(this.port) });
    this.#child = child;
    createInterface(child.stderr).on('line', (line) => {
      if (this.#lastLines && !line.startsWith('{')) this.#lastLines.push(line);
      else this.errors.read(line);
    });
    await new Promise<void>((resolve, reject) => {
      child.stdout.setEncoding('utf8').on('data', (text: string) => text.includes('is ready at') && resolve());
      child.once('close', (code) => {
        if (this.#child === child && !this.#lastLines) this.errors.add(`A node ended by itself, with ${String(code)}.`);
        reject(new Error(`A node did not start: ${this.errors.distinct().join('\n')}`));
      });
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  /** Waits for it to end by itself, which is then no error. */
  async ending(): Promise<{ code: number | null; lines: string[] }> {
    const [child, lines] = [this.#child, (this.#lastLines = new Array<string>())];
    if (!child) throw new Error('The node is not running.');
    try {
      await once(child, 'close', { signal: AbortSignal.timeout(END_WITHIN_MS) });
    } catch {
      throw new Error('A node did not end when it had to.');
    } finally {
      this.#lastLines = undefined;
    }
    return { code: child.exitCode, lines };
  }

  async end(signal: NodeJS.Signals): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }
}
