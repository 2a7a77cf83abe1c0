import { FollowMatch, PlayAction, RollbookError } from '@rollbook/client';
import type { EventFields, MatchProgress, OpenMatch, ResultOf } from '@rollbook/client';
import type { Tagged } from '@rollbook/engine';
import { useRef, useState } from 'react';
import { api } from '../../api/client';
import { useSubscription } from '../../api/hooks';
import { nameIn } from '../../matches/seats';
import { merged } from '../merge';

const KEPT_EVENTS = 300;

type AnyAction = Tagged | (Tagged & Readonly<Record<string, unknown>>);

export type OpenedMatch = NonNullable<ResultOf<typeof OpenMatch>['match']>;

/** A match that is being followed, and the way to act in it. */
export interface Table {
  readonly match: OpenedMatch;
  /** The latest events, oldest first. */
  readonly events: readonly EventFields[];
  /** The version at which the page came in. Later events are news, and worth animating. */
  readonly openedAt: number;
  /** The version to which this page's last action led. */
  readonly actedAt: number;
  /** Whether the viewer has a seat, and may act now. */
  readonly myTurn: boolean;
  readonly nameOf: (seat: number) => string;
  /** Resolves to whether the action was accepted. Until its outcome is on show, another is dropped. */
  readonly act: (action: AnyAction) => Promise<boolean>;
  readonly busy: boolean;
  /** Why the last action failed. A screen shows it with `Refusal`, next to its controls. */
  readonly refusal: Error | null;
  /** What has ended the following, such as a ban. A lost connection does not. */
  readonly failure: Error | null;
}

interface Sent {
  readonly expectedVersion: number | null;
}

/** Answers and updates may come in either order, so the higher version wins. */
export function useTable(opened: OpenedMatch): Table {
  const [openedAt] = useState(opened.version);
  const [{ match, events }, setKnown] = useState<Pick<Table, 'match' | 'events'>>({ match: opened, events: [] });
  const [actedAt, setActedAt] = useState(0);
  const [unanswered, setUnanswered] = useState<Sent | null>(null);
  const [refusal, setRefusal] = useState<Error | null>(null);
  const sending = useRef<Sent | null>(null);

  const learn = (later: MatchProgress, arrived: readonly EventFields[]) =>
    setKnown((known) => ({
      match: later.version > known.match.version ? { ...known.match, ...later } : known.match,
      events: merged(known.events, arrived, ({ version }) => version, KEPT_EVENTS),
    }));

  const { id, version, seat, toAct, seats } = match;
  const failure = useSubscription(FollowMatch, { id, after: Math.max(0, openedAt - KEPT_EVENTS) }, ({ matchUpdated }) =>
    learn(matchUpdated.match, matchUpdated.events),
  );

  // An update can show the outcome before the answer comes, and the player who sees it may act again.
  const isOpen = (sent: Sent | null) => sent !== null && version <= (sent.expectedVersion ?? Infinity);

  async function act(action: AnyAction): Promise<boolean> {
    if (isOpen(sending.current)) return false;
    // Where several act at once, the others' actions are no reason to refuse this one.
    const sent = { expectedVersion: toAct.length > 1 ? null : version };
    sending.current = sent;
    setUnanswered(sent);
    setRefusal(null);
    try {
      const answer = await api().request(PlayAction, { id, action, after: version, ...sent });
      const { events: caused, ...later } = answer.act;
      learn(later, caused);
      setActedAt((before) => Math.max(before, later.version));
      return true;
    } catch (error) {
      setRefusal(inPlainWords(error));
      return false;
    } finally {
      if (sending.current === sent) {
        sending.current = null;
        setUnanswered(null);
      }
    }
  }

  const myTurn = match.status === 'ACTIVE' && seat != null && toAct.includes(seat) && !seats[seat]?.resigned;
  const nameOf = (index: number) => nameIn(seats[index] ?? { index });
  return { match, events, openedAt, actedAt, myTurn, nameOf, act, busy: isOpen(unanswered), refusal, failure };
}

function inPlainWords(error: unknown): Error {
  if (!(error instanceof RollbookError)) return new Error('That could not be sent.', { cause: error });
  if (error.reason === 'VERSION_MISMATCH') return new Error('The match had moved on, so that was not played.');
  if (error.code === 'DISCONNECTED') {
    return new Error('The server did not answer. Once it is back, the page shows whether that was played.');
  }
  return error;
}
