import { SingleBar } from 'cli-progress';

/** Text from a file or a player could otherwise move the cursor, or set the window's title. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** A path as one word of a command that the user is to type. */
export function shellWord(path: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  if (process.platform === 'win32') return /^[\w./\\:-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w./@:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** Whether keys can be read and a whole screen drawn. */
export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

/** A result. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** A message, which a pipe does not get. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export interface Progress {
  update(done: number): void;
  stop(): void;
}

/** A bar on stderr, drawn only in a terminal. */
export function progressBar(label: string, total: number): Progress {
  const format = `${label} {bar} {percentage}%`;
  const bar = new SingleBar({
    format,
    clearOnComplete: true,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    linewrap: true,
  });
  bar.start(total, 0);
  return { update: (done) => bar.update(done), stop: () => bar.stop() };
}
