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
import { useEffect, useReducer, useRef, useState } from 'react';
import { UserError, useShell } from '../session/shell';

export type OpenedMatch = NonNullable<ResultOf<typeof OpenMatch>['match']>;

interface Update {
  readonly match: MatchProgress & Pick<OpenedMatch, 'legalActions' | 'text'>;
  readonly events: readonly EventFields[];
}

interface Followed extends Update {
  /** The events that led to this version from the one shown before. None when a match has just been opened. */
  readonly latestEvents: readonly EventFields[];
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
  return { match, events: all, latestEvents: all.filter(({ version }) => version > known.match.version) };
}

/** Keeps a match up to date, and sends actions to it. */
export function useFollowedMatch(
  opened: OpenedMatch,
  { legalActions, text }: { legalActions: boolean; text: boolean },
) {
  const { client, report, showNotice } = useShell();
  const [followed, update] = useReducer(merged, { match: opened, events: [], latestEvents: [] });
  const { id, version } = opened;

  useEffect(() => {
    const after = Math.max(0, version - EVENTS_ON_OPENING);
    return client.subscribe(
      FollowMatch,
      { id, after, legalActions, text },
      { next: ({ matchUpdated }) => update(matchUpdated), error: report },
    );
  }, [client, id, version, legalActions, text, report]);

  const outcomeCheck = useRef<AbortController>(null);
  useEffect(() => () => outcomeCheck.current?.abort(), []);
  // A screen may send many actions from one render.
  const answeredAt = useRef(0);
  const [actedAt, setActedAt] = useState(0);

  /** If no answer comes, the player is told what became of the action once the server is back. */
  async function send(action: unknown): Promise<MatchProgress> {
    outcomeCheck.current?.abort();
    const sent = { id, action, after: Math.max(followed.match.version, answeredAt.current) };
    try {
      const { act } = await client.request(PlayAction, { ...sent, legalActions, text });
      answeredAt.current = act.version;
      update({ match: act, events: act.events });
      setActedAt(act.version);
      return act;
    } catch (error) {
      if (!(error instanceof RollbookError && error.transient)) throw error;
      const { signal } = (outcomeCheck.current = new AbortController());
      wasPlayed(client, sent, signal).then(
        ({ played }) => showNotice(`The server is back. Your move was ${played ? 'played' : 'not played'}.`),
        (failure: unknown) => signal.aborted || report(failure),
      );
      throw new UserError('The server did not answer. Waiting to learn whether your move was played…');
    }
  }
  return { ...followed, actedAt, send };
}

export type FollowedMatch = ReturnType<typeof useFollowedMatch>;
