import { z } from 'zod';
import { BACKUP_FORMAT, BACKUP_FORMAT_VERSION, BadBackup, BLOCK_ROWS, headerSchema, Seals } from './format';
import type { BackedUpTable, BackupHeader } from './format';

/** Rows whose seal has been checked, each as its line of JSON. */
export interface Block {
  readonly rows: readonly string[];
  /** The number of the first row's line. */
  readonly line: number;
}

const formatSchema = z.object({ format: z.literal(BACKUP_FORMAT), formatVersion: z.int() });

/** Reads a backup block by block, and yields a block only once its checksum matches. Throws a BadBackup. */
export class BackupReader {
  readonly #seals = new Seals();
  #line = 0;

  constructor(private readonly lines: AsyncIterator<string> | Iterator<string>) {}

  /** To be read first. */
  async header(): Promise<BackupHeader> {
    const text = (await this.#next()) ?? this.#fail('the file is empty.');
    const json = jsonIn(text);
    if (json === undefined && text.includes(BACKUP_FORMAT)) this.#fail('the header was cut off or edited.');
    const format = formatSchema.safeParse(json).data;
    if (!format) this.#fail('this is not a Rollbook backup. If it is compressed, unpack it first.');
    if (format.formatVersion > BACKUP_FORMAT_VERSION) {
      this.#fail(`the backup has format version ${format.formatVersion}, which needs a newer Rollbook.`);
    }
    const header = headerSchema.safeParse(json).data ?? this.#fail('the header was edited.');
    await this.#demandSeal([text], this.#line, 'after its header');
    return header;
  }

  /** To be read for each of the header's tables in turn. */
  async *blocksOf(table: BackedUpTable): AsyncGenerator<Block> {
    for (let read = 0; read < table.rows; read += BLOCK_ROWS) {
      const rows: string[] = [];
      const place = `in the table ${table.name}`;
      let line = 0;
      while (rows.length < Math.min(BLOCK_ROWS, table.rows - read)) {
        const row = (await this.#next()) ?? this.#fail(`the backup is cut off ${place}.`);
        if (!row.startsWith('[')) this.#fail(`a row should be here, ${place}; the backup was edited.`);
        rows.push(row);
        line ||= this.#line;
      }
      await this.#demandSeal(rows, line, place);
      yield { rows, line };
    }
  }

  async end(): Promise<void> {
    if ((await this.#next()) !== null) this.#fail('the backup has ended, but the file goes on.');
  }

  async #demandSeal(lines: readonly string[], first: number, place: string): Promise<void> {
    const last = this.#line;
    const [found, due] = [await this.#next(), this.#seals.after(lines)];
    if (found === due) return;
    if (found === null || due.startsWith(found)) this.#fail(`the backup is cut off ${place}.`);
    const sealed = first === last ? `line ${first}` : `lines ${first} to ${last}`;
    this.#fail(`this is not the checksum of ${sealed}; the backup was edited or damaged ${place}.`);
  }

  /** The next line that is not blank. Trimming also drops a byte order mark and a carriage return. */
  async #next(): Promise<string | null> {
    for (let next = await this.lines.next(); !next.done; next = await this.lines.next()) {
      this.#line++;
      const text = next.value.trim();
      if (text !== '') return text;
    }
    return null;
  }

  #fail(problem: string): never {
    throw new BadBackup(Math.max(this.#line, 1), problem);
  }
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
