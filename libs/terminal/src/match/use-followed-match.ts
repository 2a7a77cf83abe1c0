import {
  MatchFollower,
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
  readonly match: OpenedMatch;
  readonly events: readonly EventFields[];
}

interface Followed extends Update {
  /** The events that led to this version from the one shown before. None when a match has just been opened. */
  readonly latestEvents: readonly EventFields[];
}

const EVENTS_ON_OPENING = 60;
const MOST_EVENTS = 400;

function updated(known: Followed, { match, events }: Update): Followed {
  const all = [...known.events, ...events].slice(-MOST_EVENTS);
  if (match.version === known.match.version) return { ...known, match, events: all };
  return { match, events: all, latestEvents: all.filter(({ version }) => version > known.match.version) };
}

/** Keeps a match up to date, and sends actions to it. */
export function useFollowedMatch(
  opened: OpenedMatch,
  { legalActions, text }: { legalActions: boolean; text: boolean },
) {
  const { client, report, showNotice } = useShell();
  const [followed, update] = useReducer(updated, { match: opened, events: [], latestEvents: [] });
  const [follower] = useState(() => new MatchFollower(client, opened, Math.max(0, opened.version - EVENTS_ON_OPENING)));
  useEffect(
    () => follower.follow({ legalActions, text }, { next: update, error: report }),
    [follower, legalActions, text, report],
  );

  const outcomeCheck = useRef<AbortController>(null);
  useEffect(() => () => outcomeCheck.current?.abort(), []);
  const [actedAt, setActedAt] = useState(0);

  /** If no answer comes, the player is told what became of the action once the server is back. */
  async function send(action: unknown): Promise<MatchProgress> {
    outcomeCheck.current?.abort();
    const sent = { id: opened.id, action, after: follower.match.version };
    try {
      const later = await follower.act(action);
      setActedAt(later.version);
      return later;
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
