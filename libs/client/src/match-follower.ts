import { dequal } from 'dequal/lite';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { nanoid } from 'nanoid';
import type { Client, Observer } from './client';
import type { Document } from './document';
import { RollbookError } from './error';
import type {
  EventFieldsFragment,
  MatchChangedSubscriptionVariables,
  MatchProgressFragment,
} from './generated/graphql';
import { MatchChanged, PlayAction, SendAction } from './operations';

type Progress = MatchProgressFragment & { readonly legalActions?: readonly unknown[]; readonly text?: string };
type Events = readonly EventFieldsFragment[];

/** Which of the costlier fields the match is to have. */
interface Wanted {
  readonly legalActions?: boolean;
  readonly text?: boolean;
}

/** The match as it is now, and the events that were not told before. */
interface News<Match> {
  readonly match: Match;
  readonly events: Events;
}

/** The schema says only that these two are JSON. */
const CHANGES: Document<{ matchChanged: { events: Events; patch: Operation[] } }, MatchChangedSubscriptionVariables> =
  String(MatchChanged);

/** How long an action that was answered waits for its change, before it asks for the match itself. */
const WAIT_FOR_CHANGE_MS = 2000;
/** Others may move between an action's change and its answer. */
const RECENT_VERSIONS = 8;

/** Puts a match together from its changes, and plays in it. Each event is told once and in order. */
export class MatchFollower<Match extends Progress> {
  readonly #client: Client;
  /** Those that were told last, the newest first. */
  #recent: readonly [Match, ...Match[]];
  #lastEvent: number;
  #wanted: Wanted = {};
  #observer: Pick<Observer<News<Match>, never>, 'next'> | undefined;
  #isSubscribed = false;
  readonly #waiting = new Set<() => void>();

  /** `match` is as `OpenMatch` gave it. Events are told from the version after `after`. */
  constructor(client: Client, match: Match, after = match.version) {
    this.#client = client;
    this.#recent = [match];
    this.#lastEvent = after;
  }

  get match(): Match {
    return this.#recent[0];
  }

  /** Returns the function that stops it. Following again goes on from there. */
  follow(wanted: Wanted, observer: Pick<Observer<News<Match>, never>, 'next' | 'error'>): () => void {
    [this.#wanted, this.#observer, this.#isSubscribed] = [wanted, observer, true];
    let patched: Progress = this.match;
    const stop = this.#client.subscribe(
      CHANGES,
      { id: this.match.id, after: this.#lastEvent, ...wanted },
      {
        next: ({ matchChanged: { events, patch } }) => {
          patched = jsonPatch.applyPatch(patched, patch).newDocument;
          // A screen may sort its view in place, and the next patch must find it as it was.
          this.#learn(structuredClone(patched), events);
        },
        resume: ({ matchChanged: { events } }) => events.slice(-1).map(({ version }) => ({ after: version }))[0],
        error: (error) => {
          this.#isSubscribed = false;
          if (!observer.error) throw error;
          observer.error(error);
        },
      },
    );
    return () => {
      stop();
      if (this.#observer === observer) [this.#observer, this.#isSubscribed] = [undefined, false];
    };
  }

  /** Resolves to the match just after the action, once the observer has been told of it. */
  async act(action: unknown, expectedVersion?: number | null): Promise<Match> {
    const client = this.#client;
    const { token } = client;
    const command = { id: this.match.id, action, expectedVersion, commandId: nanoid() };
    if (this.#isSubscribed && client.status === 'connected') {
      const { version } = (await client.request(SendAction, command, { overSocket: true })).act;
      await this.#untilAt(version);
      const after = this.#recent.find((match) => match.version === version);
      if (after) return after;
      if (client.token !== token) throw new RollbookError('DISCONNECTED', 'The account changed during the move.');
    }
    // If the command was sent above, this repeat only gets its answer.
    const { act } = await client.request(PlayAction, { ...command, ...this.#wanted, after: this.#lastEvent });
    const { events, ...progress } = act;
    this.#learn(progress, this.#observer ? events : []);
    return this.#with(progress);
  }

  /** Changes and answers may come in either order, so the higher version wins. */
  #learn(progress: Progress, arrived: Events): void {
    const known = this.match;
    const match = progress.version < known.version ? known : this.#with(progress);
    const isNew = match.version > known.version || !dequal(match, known);
    if (isNew) this.#recent = [match, ...this.#recent.slice(0, RECENT_VERSIONS)];
    const events = arrived.filter(({ version }) => version > this.#lastEvent);
    this.#lastEvent = events.at(-1)?.version ?? this.#lastEvent;
    for (const check of this.#waiting) check();
    if (isNew || events.length > 0) this.#observer?.next({ match: this.match, events });
  }

  #with(progress: Progress): Match {
    const outdated = progress.version === this.match.version ? {} : { legalActions: undefined, text: undefined };
    return { ...this.match, ...outdated, ...progress };
  }

  /** Ends sooner if the change is late. */
  #untilAt(version: number): Promise<void> {
    return new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        this.#waiting.delete(check);
        resolve();
      };
      const check = () => {
        if (this.match.version >= version || this.#client.status !== 'connected') end();
      };
      const timer = setTimeout(end, WAIT_FOR_CHANGE_MS);
      this.#waiting.add(check);
      check();
    });
  }
}
