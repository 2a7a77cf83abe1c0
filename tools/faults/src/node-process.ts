import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';

/** Runs the built `rollbook` away from any .env, and with none of this process's settings. */
export function rollbook(program: string, args: readonly string[], env: Readonly<Record<string, string>>) {
  return spawn(process.execPath, [program, ...args], { cwd: tmpdir(), env, stdio: ['ignore', 'pipe', 'pipe'] });
}

/** One server process, which keeps its port through restarts. */
export class NodeProcess {
  /** What it should never do: log an error, or end without being told to. */
  readonly mishaps: string[] = [];
  #child: ChildProcess | undefined;

  constructor(
    private readonly program: string,
    readonly port: number,
    private readonly env: Readonly<Record<string, string>>,
  ) {}

  async start(): Promise<void> {
    const child = rollbook(this.program, ['serve'], { ...this.env, PORT: String(this.port) });
    this.#child = child;
    child.stderr.setEncoding('utf8').on('data', (lines: string) => {
      this.mishaps.push(...lines.split('\n').filter((line) => line !== '' && !/"level":"(info|warn)"/.test(line)));
    });
    await new Promise<void>((resolve, reject) => {
      child.stdout.setEncoding('utf8').on('data', (text: string) => text.includes('is ready at') && resolve());
      child.once('exit', (code) => {
        if (this.#child === child)
          this.mishaps.push(`The node on port ${this.port} ended by itself, with ${String(code)}.`);
        reject(new Error(`A node did not start: ${this.mishaps.join('\n')}`));
      });
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  async end(signal: NodeJS.Signals): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }
}
