import { createHash } from 'node:crypto';
import { z } from 'zod';

export const BACKUP_FORMAT = 'rollbook-backup';
export const BACKUP_FORMAT_VERSION = 1;

/** Rows come in blocks of at most this many. Each block is followed by a seal: a line with a checksum. */
export const BLOCK_ROWS = 1000;

export const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  formatVersion: z.literal(BACKUP_FORMAT_VERSION),
  takenAt: z.iso.datetime(),
  /** The migrations that had been applied, which give the tables their shape. */
  migrations: z.array(z.string()),
  /** In the order in which their rows follow. */
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int().min(0) })),
});

export type BackupHeader = z.infer<typeof headerSchema>;
export type BackedUpTable = BackupHeader['tables'][number];

export function rowsIn({ tables }: Pick<BackupHeader, 'tables'>): number {
  return tables.reduce((total, { rows }) => total + rows, 0);
}

/** The file is not a whole backup that this version can restore. */
export class BadBackup extends Error {
  constructor(line: number, problem: string) {
    super(`Line ${line}: ${problem}`);
  }
}

/** A running checksum, so that a block that is edited, dropped or moved is noticed at the next seal. */
export class Seals {
  readonly #hash = createHash('sha256');

  /** The line that must follow these, given all that came before them. */
  after(lines: readonly string[]): string {
    this.#hash.update(`${lines.join('\n')}\n`);
    return JSON.stringify({ sha256: this.#hash.copy().digest('hex') });
  }
}
