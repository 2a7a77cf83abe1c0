import { z } from 'zod';

const STACK_LINES = 6;
/** The faulty game is there to fail. */
const PLANTED = 'The game "flawed" has a fault';

const entrySchema = z.object({
  level: z.string(),
  msg: z.string(),
  err: z.object({ message: z.string(), stack: z.string().optional() }).optional(),
});

/** Counts errors by what they say, so that a frequent one cannot hide the others. */
export class ErrorLog {
  readonly #errors = new Map<string, { count: number; frames: string[] }>();
  /** Of the last error that was printed as plain text, while it is new. */
  #frames: string[] = [];

  add(message: string, frames: string[] = []): void {
    const error = this.#errors.get(message) ?? { count: 0, frames };
    error.count++;
    this.#errors.set(message, error);
  }

  /** Takes a line of a node's stderr, where all but a log line below the level `error` is an error. */
  read(line: string): void {
    const entry = entrySchema.safeParse(jsonIn(line)).data;
    if (entry) {
      if (['debug', 'info', 'warn'].includes(entry.level)) return;
      const { msg, err } = entry;
      if (err?.message.startsWith(PLANTED)) return;
      this.add(err ? `${msg}: ${err.message}` : msg, err?.stack?.split('\n').filter(isFrame));
    } else if (isFrame(line)) this.#frames.push(line);
    else if (line.trim() !== '') this.add(line, (this.#frames = []));
  }

  /** Each with its count, and the top of its first stack. */
  distinct(): string[] {
    return [...this.#errors].map(([message, { count, frames }]) =>
      [`${count} x ${message}`, ...frames.slice(0, STACK_LINES)].join('\n'),
    );
  }
}

const isFrame = (line: string) => /^\s+at /.test(line);

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
