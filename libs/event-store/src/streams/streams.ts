import { LRUCache } from 'lru-cache';
import type { EventStore } from '../event-store';
import { couldBeId } from '../ids';
import type { Versions } from '../log/log';
import { UNPACED, type CountReads } from '../log/pace';
import { idIn, streamName, type StoredEvent } from '../log/stored-event';
import type { Sender } from './sender';
import { FIRST_SNAPSHOT_AT } from './snapshots';
import type { Folded, StreamKind } from './stream-kind';
import type { OpenStream, Unit } from './unit';

/** The code that folds one stream. */
export interface Folding<State, Event> {
  /** For its first event. From then on, the state itself tells the Streams' own kind how to go on. */
  readonly kind: StreamKind<State, Event>;
  /** Names that code, for snapshots. */
  readonly variant?: string;
  /** Gets a state that comes from a snapshot. */
  adopt?(state: State): void;
}

const CACHED_STREAMS = 20_000;
/** Twice the default turn. Without this limit, ended matches would fill the cache. */
const CACHED_IDLE_MS = 600_000;
const PURGE_EVERY_MS = 60_000;
/** A few versions of each stream are kept, since an answer may need one that the next command has just passed. */
const CACHED_VERSIONS = 3;
const PAGE = 2000;
const LAST_VERSION = 2 ** 31 - 1 - PAGE;

/** The streams of one kind. The cache holds only committed states, and `load` checks it against the log. */
export class Streams<State, Event> {
  /** Newest first. */
  readonly #cache = new LRUCache<string, Folded<State>[]>({
    max: CACHED_STREAMS,
    ttl: CACHED_IDLE_MS,
    updateAgeOnGet: true,
    ttlResolution: 0,
    perf: { now: () => this.store.clock.now() },
  });
  #purgeAt = 0;

  constructor(
    protected readonly store: EventStore,
    readonly kind: StreamKind<State, Event>,
  ) {}

  nameOf(id: string): string {
    return streamName(this.kind.category, id);
  }

  /** The stream as it is now, or null when it has no event. One that is not in the cache is read at `pace`. */
  async load(id: string, pace = UNPACED): Promise<Folded<State> | null> {
    if (!couldBeId(id)) return null;
    const cached = this.cached(id);
    if (cached) {
      // The cached event is read too: a database that was restored or failed over may no longer have it.
      const [known, ...newer] = await this.store.log.stream(this.nameOf(id), cached.version - 1, PAGE);
      if (!known) this.#cache.delete(id);
      else if (newer.length < PAGE - 1) return this.#advance(id, cached, newer);
    }
    const folded = await pace.read(() => this.#read(id, LAST_VERSION));
    return folded && this.remember(folded);
  }

  /** The stream as it was just after a version, or null when it has not got that far. */
  async loadAt(id: string, version: number, count?: CountReads): Promise<Folded<State> | null> {
    if (!couldBeId(id) || version < 1 || version > LAST_VERSION) return null;
    const folded = this.#cachedAt(id, version) ?? (await this.#read(id, version, count));
    return folded?.version === version ? folded : null;
  }

  /** The stream as a command left it. Without an id, the one of this kind that the command touched. */
  async after(versions: Versions, id?: string): Promise<Folded<State>> {
    const found = id ?? Object.keys(versions).flatMap((stream) => idIn(this.kind.category, stream) ?? [])[0] ?? '';
    const folded = await this.loadAt(found, versions[this.nameOf(found)]?.[1] ?? 0);
    if (!folded) throw new Error(`The command touched no ${this.kind.category}.`);
    return folded;
  }

  /** A command that is mainly about one stream. */
  change(
    sender: Sender,
    id: string,
    payload: unknown,
    decide: (stream: OpenStream<State, Event>, unit: Unit) => Promise<void> | void,
  ): Promise<Versions> {
    const locks = [this.nameOf(id)];
    return this.store.execute({
      sender,
      payload: [locks, payload],
      locks,
      decide: async (unit) => decide(await unit.open(this, id), unit),
    });
  }

  /** Every change after `from` (null: from the first event), once and in order, with the stream as it then stood. */
  async *follow(id: string, from: Folded<State> | null, signal: AbortSignal) {
    let folded = from;
    for await (const events of this.store.follow({ stream: this.nameOf(id), after: from?.version ?? 0, signal })) {
      const kind: StreamKind<State, Event> = (!folded && (await this.foldingOf?.(id))?.kind) || this.kind;
      const advancing = this.#advance(id, folded, events, kind);
      folded = advancing instanceof Promise ? await advancing : advancing;
      if (folded) yield { events, folded };
    }
  }

  /** Possibly out of date. */
  cached(id: string): Folded<State> | undefined {
    return this.#recent(id)[0];
  }

  /** How many streams are in memory. */
  get cachedCount(): number {
    return this.#cache.size;
  }

  remember(committed: Folded<State>): Folded<State> {
    const recent = this.#recent(committed.id);
    if (committed.version <= (recent[0]?.version ?? 0) || !this.#mayKeep(committed)) return committed;
    const folded = this.#snapshotted(committed);
    this.#cache.set(folded.id, [folded, ...recent.slice(0, CACHED_VERSIONS - 1)]);
    if (recent.length === 0) this.#purgeIfDue();
    return folded;
  }

  /** For streams that are each folded by code of their own. Null when there is no such stream. */
  protected foldingOf?(id: string): Promise<Folding<State, Event> | null>;
  /** The name of the code that folded a state. */
  protected variantOf?(state: State): string | undefined;
  /** Whether the stream has been given other code since. It is then folded again. */
  protected isOutdated?(state: State): boolean;

  protected forget(unwanted: (state: State) => boolean): void {
    for (const [id, recent] of [...this.#cache])
      if (recent.some(({ state }) => unwanted(state))) this.#cache.delete(id);
  }

  /** Folds the events that come straight after `from`. Followers of one stream share the result. */
  #advance(id: string, from: Folded<State> | null, events: readonly StoredEvent[], kind = this.kind) {
    const version = (from?.version ?? 0) + events.length;
    const folded = this.#cachedAt(id, version) ?? this.#foldAll(kind, id, from, events);
    if (folded && !this.isOutdated?.(folded.state)) return this.remember(folded);
    return this.#read(id, version).then((again) => again && this.remember(again));
  }

  #recent(id: string): readonly Folded<State>[] {
    const recent = this.#cache.get(id) ?? [];
    if (!recent.some(({ state }) => this.isOutdated?.(state))) return recent;
    this.#cache.delete(id);
    return [];
  }

  #purgeIfDue(): void {
    const now = this.store.clock.now();
    if (now < this.#purgeAt) return;
    this.#purgeAt = now + PURGE_EVERY_MS;
    this.#cache.purgeStale();
  }

  #cachedAt(id: string, version: number): Folded<State> | undefined {
    return this.#recent(id).find((folded) => folded.version === version);
  }

  async #read(id: string, upTo: number, count?: CountReads, tries = 3): Promise<Folded<State> | null> {
    const stream = this.nameOf(id);
    const folding: Folding<State, Event> | null = this.foldingOf ? await this.foldingOf(id) : { kind: this.kind };
    if (!folding) return null;
    const snapshot = await this.store.snapshots.latest<State>(stream, upTo, folding.variant);
    if (snapshot) folding.adopt?.(snapshot.state);
    let folded: Folded<State> | null = snapshot
      ? { id, version: snapshot.version, state: snapshot.state, nextSnapshotAt: snapshot.nextAt }
      : null;
    for (let more = true; more;) {
      const after: number = folded?.version ?? 0;
      const events = await this.store.log.stream(stream, after, Math.min(PAGE, upTo - after));
      more = events.length === PAGE;
      while (events.length > 0) {
        const untilSnapshot = (folded?.nextSnapshotAt ?? FIRST_SNAPSHOT_AT) - (folded?.version ?? 0);
        folded = this.#foldAll(folding.kind, id, folded, events.splice(0, untilSnapshot > 0 ? untilSnapshot : PAGE));
        folded &&= this.#snapshotted(folded);
      }
    }
    count?.((folded?.version ?? 0) - (snapshot?.version ?? 0), snapshot?.size);
    return folded && tries > 1 && this.isOutdated?.(folded.state) ? this.#read(id, upTo, count, tries - 1) : folded;
  }

  #foldAll(
    kind: StreamKind<State, Event>,
    id: string,
    from: Folded<State> | null,
    events: readonly StoredEvent[],
  ): Folded<State> | null {
    const step = (before: Folded<State> | null, event: StoredEvent) => this.#fold(kind, id, before, event);
    return kind.reduce ? kind.reduce(events, step, from) : events.reduce(step, from);
  }

  #fold(kind: StreamKind<State, Event>, id: string, before: Folded<State> | null, stored: StoredEvent): Folded<State> {
    const state = before ? before.state : null;
    return {
      id,
      version: stored.version,
      state: kind.evolve(state, kind.decode(stored, state), stored.at),
      nextSnapshotAt: before?.nextSnapshotAt ?? FIRST_SNAPSHOT_AT,
    };
  }

  #mayKeep({ state }: Folded<State>): boolean {
    return (this.kind.mayBeKept?.(state) ?? true) && !this.isOutdated?.(state);
  }

  #snapshotted(folded: Folded<State>): Folded<State> {
    if (folded.version < folded.nextSnapshotAt || !this.#mayKeep(folded)) return folded;
    const nextSnapshotAt = this.store.snapshots.save(
      this.nameOf(folded.id),
      folded.version,
      folded.state,
      this.variantOf?.(folded.state),
    );
    return { ...folded, nextSnapshotAt };
  }
}
