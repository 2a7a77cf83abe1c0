import { isTransient } from '../database/errors';
import { Wakeup } from '../wakeup';
import type { Log } from './log';
import { UNPACED, type CountReads, type FollowerSignal } from './pace';
import type { StoredEvent } from './stored-event';
import type { Tail } from './tail';

/** Kept small, since a follower folds a page without yielding to other callers. */
const PAGE = 100;
const MAX_BUFFERED = 500;
const RETRY_MS = 500;

export interface Following {
  /** Null for the whole log. */
  readonly stream: string | null;
  /** A version of the stream, or a position in the log. */
  readonly after: number;
  readonly signal: FollowerSignal;
}

/** Every event after the cursor, once and in order. A reader that falls behind its buffer reads the log instead. */
export async function* follow(log: Log, tail: Tail, { stream, after, signal }: Following) {
  const cursorOf = (event: StoredEvent) => (stream === null ? event.position : event.version);
  const wakeup = new Wakeup();
  const live = { buffer: new Array<StoredEvent>(), behind: true };
  const stopListening = tail.on(stream, (events) => {
    if (live.buffer.length + events.length <= MAX_BUFFERED) live.buffer.push(...events);
    else Object.assign(live, { buffer: [], behind: true });
    wakeup.notify();
  });
  // Also called on abort, since a generator that is no longer read never reaches its finally block.
  function stop() {
    stopListening();
    wakeup.notify();
  }
  signal.addEventListener('abort', stop);

  let cursor = after;
  try {
    while (!signal.aborted) {
      const events = live.behind ? await catchUp() : takeBuffered();
      const last = events.at(-1);
      if (last) {
        cursor = cursorOf(last);
        const waiting = signal.pace?.deliver(events.length);
        if (waiting) await waiting;
        yield events;
      } else if (!live.behind && live.buffer.length === 0) await wakeup.notified();
    }
  } finally {
    signal.removeEventListener('abort', stop);
    stopListening();
  }

  function takeBuffered(): StoredEvent[] {
    const events = live.buffer.splice(0).filter((event) => cursorOf(event) > cursor);
    live.behind = events[0] !== undefined && cursorOf(events[0]) !== cursor + 1;
    return live.behind ? [] : events;
  }

  async function catchUp(): Promise<StoredEvent[]> {
    try {
      const page = await (signal.pace ?? UNPACED).read(readPage);
      if (page.length < PAGE) return page;
      live.behind = true;
      return wholeCommands(page);
    } catch (error) {
      if (!isTransient(error)) throw error;
      live.behind = true;
      await new Wakeup().wait(signal, RETRY_MS);
      return [];
    }
  }

  async function readPage(count: CountReads): Promise<StoredEvent[]> {
    if (signal.aborted) return [];
    live.behind = false;
    const page = stream === null ? (await log.page(cursor, PAGE)).events : await log.stream(stream, cursor, PAGE);
    count(page.length);
    return page;
  }
}

/** Leaves the last command for the next page, since a full page may have cut it. */
function wholeCommands(page: StoredEvent[]): StoredEvent[] {
  const earlier = page.filter((event) => event.commitFirst !== page.at(-1)?.commitFirst);
  return earlier.length > 0 ? earlier : page;
}
