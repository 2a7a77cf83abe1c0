import type { RowChange } from '../log/batch';
import type { Versions } from '../log/log';
import { daysToKeep } from '../log/receipts';
import type { NewEvent, Upcasters } from '../log/stored-event';
import { FIRST_SNAPSHOT_AT } from './snapshots';
import type { Folded, StreamKind } from './stream-kind';

/** What a command needs of `Streams`. */
interface StreamSource<State, Event> {
  readonly kind: StreamKind<State, Event>;
  nameOf(id: string): string;
  cached(id: string): Folded<State> | undefined;
  load(id: string): Promise<Folded<State> | null>;
  remember(committed: Folded<State>): unknown;
}

/** A stream that a command has opened. Nothing that is added is stored until the command commits. */
export class OpenStream<State, Event> {
  readonly events: NewEvent[] = [];
  readonly name: string;
  #state: State | null;

  constructor(
    private readonly streams: StreamSource<State, Event>,
    readonly id: string,
    private readonly before: Folded<State> | null,
    private readonly unit: Unit,
  ) {
    this.name = streams.nameOf(id);
    this.#state = before ? before.state : null;
  }

  /** With all that has been added. Null for a stream with no event. */
  get state(): State | null {
    return this.#state;
  }

  /** The state of a stream that is known to have an event. */
  get existing(): State {
    if (this.#state === null) throw new Error(`${this.name} has no event.`);
    return this.#state;
  }

  get expectedVersion(): number {
    return this.before?.version ?? 0;
  }

  get version(): number {
    return this.expectedVersion + this.events.length;
  }

  add(...events: readonly Event[]): void {
    const { kind } = this.streams;
    for (const event of events) {
      if (this.#state !== null) this.unit.changeRows(...(kind.obsoleteRows?.(this.#state, event) ?? []));
      this.addFolded([event], kind.evolve(this.#state, event, this.unit.now));
    }
  }

  /** For a decider that has folded its events already. */
  addFolded(events: readonly Event[], state: State): void {
    for (const event of events) {
      const encoded = this.streams.kind.encode(event, state);
      const { type, data, at = this.unit.now, cause = null } = encoded;
      const schemaVersion = encoded.schemaVersion ?? 1 + (this.unit.upcasters[type]?.length ?? 0);
      this.events.push({ stream: this.name, version: this.version + 1, type, schemaVersion, at, data, cause });
    }
    this.#state = state;
  }

  committed(): void {
    if (this.#state === null) return;
    const nextSnapshotAt = this.before?.nextSnapshotAt ?? FIRST_SNAPSHOT_AT;
    this.streams.remember({ id: this.id, version: this.version, state: this.#state, nextSnapshotAt });
  }
}

type Opened = Pick<OpenStream<unknown, never>, 'name' | 'events' | 'expectedVersion' | 'version' | 'committed'>;

/** One attempt at a command. It commits only if every stream that it opened is still as it was. */
export class Unit {
  readonly #opened: Opened[] = [];
  readonly #rowChanges: RowChange[] = [];
  #guessed = false;
  #receiptLongerByMs = 0;

  constructor(
    readonly now: number,
    readonly upcasters: Upcasters,
    private readonly trustsCache: boolean,
  ) {}

  /** Whether a state came from the cache unchecked. Only an append checks it, so a refusal must be decided again. */
  get guessed(): boolean {
    return this.#guessed;
  }

  async open<State, Event>(streams: StreamSource<State, Event>, id: string): Promise<OpenStream<State, Event>> {
    const cached = this.trustsCache ? streams.cached(id) : undefined;
    this.#guessed ||= cached !== undefined;
    return this.#track(new OpenStream(streams, id, cached ?? (await streams.load(id)), this));
  }

  /** A stream under a fresh id. */
  create<State, Event>(streams: StreamSource<State, Event>, id: string): OpenStream<State, Event> {
    return this.#track(new OpenStream(streams, id, null, this));
  }

  /**
   * Adds rows, such as typed text, to the commit. If another command takes a unique key first, this one is decided
   * again.
   */
  changeRows(...changes: readonly RowChange[]): void {
    this.#rowChanges.push(...changes);
  }

  /** For a command whose sender may have to wait for longer than the longest turn. */
  keepReceiptLonger(ms: number): void {
    this.#receiptLongerByMs = Math.max(this.#receiptLongerByMs, ms);
  }

  get receiptDays(): number {
    return daysToKeep(this.#receiptLongerByMs);
  }

  changes(): { versions: Versions; events: NewEvent[]; rowChanges: RowChange[] } {
    const versions: Record<string, Versions[string]> = {};
    const events: NewEvent[] = [];
    for (const open of this.#opened) {
      versions[open.name] = [open.expectedVersion, open.version];
      for (const event of open.events) events.push(event);
    }
    return { versions, events, rowChanges: this.#rowChanges };
  }

  committed(): void {
    for (const stream of this.#opened) stream.committed();
  }

  #track<Stream extends Opened>(stream: Stream): Stream {
    if (this.#opened.some(({ name }) => name === stream.name)) throw new Error(`${stream.name} is open already.`);
    this.#opened.push(stream);
    return stream;
  }
}
