import {
  FollowMatch,
  PlayAction,
  RollbookError,
  wasPlayed,
  type EventFields,
  type MatchProgress,
  type OpenMatch,
  type ResultOf,
} from 'rollbook/client';
import { useEffect, useReducer, useRef } from 'react';
import { Mistake, useShell } from '../session/shell';

export type OpenedMatch = NonNullable<ResultOf<typeof OpenMatch>['match']>;

interface Update {
  readonly match: MatchProgress;
  readonly events: readonly EventFields[];
}

export interface Followed extends Update {
  /** The events that led to this version from the one shown before. None when a match has just been opened. */
  readonly news: readonly EventFields[];
}

const EVENTS_ON_OPENING = 60;
const MOST_EVENTS = 400;

/** Updates come by answer and by subscription, in either order. */
function merged(known: Followed, { match, events }: Update): Followed {
  const versions = new Set(known.events.map(({ version }) => version));
  const unknown = events.filter(({ version }) => !versions.has(version));
  const isNewer = match.version > known.match.version;
  if (unknown.length === 0 && !isNewer) return known;
  const all = [...known.events, ...unknown].sort((one, other) => one.version - other.version).slice(-MOST_EVENTS);
  if (!isNewer) return { ...known, events: all };
  return { match, events: all, news: all.filter(({ version }) => version > known.match.version) };
}

/** Keeps a match up to date, and sends actions to it. */
export function useMatch(opened: OpenedMatch) {
  const { client, report, inform } = useShell();
  const [followed, update] = useReducer(merged, { match: opened, events: [], news: [] });
  const { id, version } = opened;

  useEffect(() => {
    const after = Math.max(0, version - EVENTS_ON_OPENING);
    return client.subscribe(
      FollowMatch,
      { id, after },
      { next: ({ matchUpdated }) => update(matchUpdated), error: report },
    );
  }, [client, id, version, report]);

  const inquiry = useRef<AbortController>(null);
  useEffect(() => () => inquiry.current?.abort(), []);
  // A blitz or a walk sends many actions from one render.
  const answeredAt = useRef(0);

  /** If no answer comes, the player is told what became of the action once the server is back. */
  async function send(action: unknown): Promise<MatchProgress> {
    inquiry.current?.abort();
    const sent = { id, action, after: Math.max(followed.match.version, answeredAt.current) };
    try {
      const { act } = await client.request(PlayAction, sent);
      answeredAt.current = act.version;
      update({ match: act, events: act.events });
      return act;
    } catch (error) {
      if (!(error instanceof RollbookError && error.transient)) throw error;
      const { signal } = (inquiry.current = new AbortController());
      wasPlayed(client, sent, signal).then(
        ({ played }) => inform(`The server is back. Your move was ${played ? 'played' : 'not played'}.`),
        (failure: unknown) => signal.aborted || report(failure),
      );
      throw new Mistake('The server did not answer. Waiting to learn whether your move was played…');
    }
  }
  return { ...followed, send };
}
