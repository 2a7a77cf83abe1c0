import type { ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { ErrorLog } from './error-log';
import { PATIENCE_MS } from './patience';

type Child = ChildProcessByStdio<null, Readable, Readable>;

/** One server, through all its restarts. */
export class NodeProcess {
  /** Null while it does not listen. */
  port: number | null = null;
  #child: Child | undefined;
  /** What it prints beside its log, while it is expected to end. */
  #lastLines: string[] | undefined;

  constructor(
    private readonly launch: () => Child,
    private readonly errors: ErrorLog,
    private readonly log: (line: string) => void,
  ) {}

  async start(): Promise<void> {
    const child = (this.#child = this.launch());
    createInterface(child.stderr).on('line', (line) => {
      this.log(line);
      if (this.#lastLines && !line.startsWith('{')) this.#lastLines.push(line);
      else this.errors.read(line);
    });
    await new Promise<void>((resolve, reject) => {
      createInterface(child.stdout).on('line', (line) => {
        const [, port] = /is ready at .*:(\d+)$/.exec(line) ?? [];
        if (!port) return;
        this.port = Number(port);
        resolve();
      });
      child.once('exit', () => (this.port = null));
      child.once('close', (code) => {
        if (this.#child === child && !this.#lastLines) this.errors.add(`A node ended by itself, with ${String(code)}.`);
        reject(new Error(`A node did not start: ${this.errors.distinct().join('\n')}`));
      });
    });
  }

  async pauseDuring(work: Promise<void>): Promise<void> {
    const child = this.#child;
    child?.kill('SIGSTOP');
    await work;
    child?.kill('SIGCONT');
  }

  /** Waits for it to end by itself, which is then no error. */
  async ending(): Promise<{ code: number | null; lines: string[] }> {
    const [child, lines] = [this.#child, (this.#lastLines = new Array<string>())];
    if (!child) throw new Error('The node is not running.');
    try {
      await once(child, 'close', { signal: AbortSignal.timeout(PATIENCE_MS) });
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
