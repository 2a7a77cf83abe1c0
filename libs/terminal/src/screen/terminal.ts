import { constants } from 'node:os';
import { paint, type Line } from './text';

/** The second screen, no cursor, no wrapping at the edge, and pasted text marked as such. */
const TAKE = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const RESTORE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

const FATAL_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM'] as const;

/** Owns the terminal's modes, and paints only the lines that differ from the frame before. */
export class Terminal {
  /** Stands in for the output stream: each write to it is one whole frame. */
  readonly frames: NodeJS.WriteStream;
  #frame: readonly string[] = [];
  #overlay: readonly string[] = [];
  #shown: readonly string[] = [];
  #taken = false;

  constructor(
    private readonly input: NodeJS.ReadStream,
    private readonly output: NodeJS.WriteStream,
  ) {
    const write = (frame: string, written?: () => void) => {
      if (frame.includes('\n')) this.#frame = frame.split('\n');
      this.#paint();
      written?.();
      return true;
    };
    this.frames = new Proxy(output, {
      get: (real, name): unknown => (name === 'write' ? write : Reflect.get(real, name)),
    });

    output.on('resize', () => this.repaint());
    output.on('drain', () => this.#paint());
    // Node emits `exit` before it prints an uncaught error, so the error lands on the first screen.
    process.on('exit', () => this.restore());
    for (const signal of FATAL_SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }

  take(): void {
    this.#taken = true;
    this.input.setRawMode(true);
    this.output.write(TAKE);
    this.repaint();
  }

  restore(): void {
    if (!this.#taken) return;
    this.#taken = false;
    // A terminal that has hung up has no modes left to restore.
    for (const stream of [this.input, this.output]) stream.on('error', () => undefined);
    this.output.write(RESTORE);
    this.input.setRawMode(false);
  }

  /** Paints these lines over the top of every frame, until the next call. */
  paintOver(lines: readonly Line[]): void {
    this.#overlay = lines.map((line) => paint(line));
    this.#paint();
  }

  repaint(): void {
    this.#shown = [];
    this.#paint();
  }

  /** Raw mode keeps the shell from seeing Ctrl-Z. The signal stops this process, which goes on from here after `fg`. */
  suspend(): void {
    if (process.platform === 'win32') return;
    this.restore();
    process.kill(0, 'SIGTSTP');
    this.take();
  }

  #paint(): void {
    // Over a slow link, frames are skipped until it has caught up.
    if (!this.#taken || this.output.writableNeedDrain) return;
    const frame = Array.from({ length: this.output.rows }, (_, row) => this.#overlay[row] ?? this.#frame[row] ?? '');
    const changes = frame
      .map((line, row) => (line === this.#shown[row] ? '' : `\x1b[${row + 1}H\x1b[2K${line}`))
      .join('');
    this.#shown = frame;
    if (changes) this.output.write(BEGIN_FRAME + changes + END_FRAME);
  }
}
