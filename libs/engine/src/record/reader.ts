import { z } from 'zod';
import { explainIssues } from '../issues';
import {
  eventLineSchema,
  headerSchema,
  RECORD_FORMAT,
  RECORD_FORMAT_VERSION,
  type EventLine,
  type RecordHeader,
} from './format';

/** The file is not a whole record that this version can read. */
export class UnreadableRecord extends Error {
  constructor(
    readonly line: number,
    problem: string,
  ) {
    super(`Line ${line}: ${problem}`);
  }
}

export type RecordLine =
  | { readonly kind: 'header'; readonly line: number; readonly header: RecordHeader }
  | { readonly kind: 'event'; readonly line: number; readonly event: EventLine };

const formatSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  formatVersion: z.int().catch(RECORD_FORMAT_VERSION),
});

/** Reads a record line by line, so that a long one is never held whole. */
export class RecordReader {
  #line = 0;
  #events = 0;
  #header: RecordHeader | undefined;

  /** Null for a blank line. */
  read(text: string): RecordLine | null {
    const line = ++this.#line;
    // Trimming also drops a byte order mark and a carriage return.
    const trimmed = text.trim();
    if (trimmed === '') return null;
    const json = this.#parseJson(trimmed);
    if (!this.#header) return { kind: 'header', line, header: (this.#header = this.#parseHeader(json)) };
    this.#events++;
    return { kind: 'event', line, event: this.#parse(eventLineSchema, json) };
  }

  end(): void {
    if (!this.#header) throw new UnreadableRecord(1, 'the file is empty.');
    if (this.#events < this.#header.events) {
      this.#fail(`the record is cut off after ${this.#events} of its ${this.#header.events} events.`);
    }
  }

  #parseJson(text: string): unknown {
    try {
      return JSON.parse(text);
    } catch {
      return this.#fail(
        this.#header
          ? 'this is not a whole line of JSON; the record was cut off or edited.'
          : 'this is not a match record, which has one JSON object on each line.',
      );
    }
  }

  #parseHeader(json: unknown): RecordHeader {
    const format = formatSchema.safeParse(json);
    if (!format.success) this.#fail('this is not a match record; its header is missing.');
    if (format.data.formatVersion > RECORD_FORMAT_VERSION) {
      this.#fail(`the record has format version ${format.data.formatVersion}, which needs a newer Rollbook.`);
    }
    return this.#parse(headerSchema, json);
  }

  #parse<Parsed>(schema: z.ZodType<Parsed>, json: unknown): Parsed {
    const result = schema.safeParse(json);
    return result.success ? result.data : this.#fail(explainIssues(result.error));
  }

  #fail(problem: string): never {
    throw new UnreadableRecord(this.#line, problem);
  }
}
