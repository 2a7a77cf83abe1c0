import { MatchFollower, RollbookError } from 'rollbook/client';
import type { EventFields, MatchProgress, OpenMatch, ResultOf, Unanswered } from 'rollbook/client';
import type { Tagged } from 'rollbook/engine';
import type { Intent } from '../screen/match';
import { useRef, useState } from 'react';
import { api, isTransient } from '../api/client';
import { useListening } from '../api/hooks';
import { nameIn } from './names';
import { useUnanswered } from './use-unanswered';

const KEPT_EVENTS = 300;

export type OpenedMatch = NonNullable<ResultOf<typeof OpenMatch>['match']>;

/** Which of the costlier fields each update is to bring. */
interface Wanted {
  readonly legalActions: boolean;
  readonly text: boolean;
}

/** A match that is being followed, and the way to act in it. */
export interface LiveMatch {
  readonly match: OpenedMatch;
  /** The latest events, oldest first. */
  readonly events: readonly EventFields[];
  /** The version at which the page came in. Later events are news, and worth animating. */
  readonly openedAt: number;
  /** The version to which this page's last action led. */
  readonly actedAt: number;
  /** Whether the match waits for the viewer. */
  readonly myTurn: boolean;
  readonly nameOf: (seat: number) => string;
  /**
   * Resolves to whether the action was accepted. Until the outcome of the one before is on show, it is held back,
   * and it is dropped if that one fails or ends the turn.
   */
  readonly act: (intent: Tagged | Intent) => Promise<boolean>;
  /** Whether an action's outcome is still to be shown. */
  readonly busy: boolean;
  /** Why the last action failed. */
  readonly refusal: Error | null;
  /** What became of the last action, if it got no answer. */
  readonly unanswered: string | null;
  /** The error that ended the subscription, such as a ban. A lost connection does not end it. */
  readonly failure: Error | null;
}

interface Known extends Pick<LiveMatch, 'match' | 'events' | 'actedAt' | 'refusal'> {
  /** The match as it was first fetched. */
  readonly opened: OpenedMatch;
  /** It needs the browser, so it is made on first use. */
  readonly follower: () => MatchFollower<OpenedMatch>;
  /** The first version that shows the outcome of every action that was sent. */
  readonly busyUntil: number;
  readonly lost: Unanswered | null;
}

interface Attempt {
  readonly opened: OpenedMatch;
  /** The first version that shows its outcome. */
  shownAt: number;
  readonly outcome: Promise<OpenedMatch | null>;
}

/** Where several act at once, the others' actions are no reason to refuse this one. */
const expectedOf = ({ toAct, version }: MatchProgress) => (toAct.length > 1 ? null : version);

function isToAct({ status, seat, toAct, seats }: MatchProgress): boolean {
  return (
    status === 'ACTIVE' && seat != null && toAct.includes(seat) && !seats[seat]?.resigned && !seats[seat]?.outOfTime
  );
}

/** A seat that has made a sealed move may change it while the others are awaited. */
const mayAct = (match: OpenedMatch) => isToAct(match) || Boolean(match.legalActions?.length);

export const allowsHints = ({ rated, daily }: OpenedMatch) => !rated && !daily;

/** Undefined until a match has been opened. */
export function useLiveMatch(opened: OpenedMatch, wanted: Wanted): LiveMatch;
export function useLiveMatch(opened: OpenedMatch | undefined, wanted: Wanted): LiveMatch | undefined;
export function useLiveMatch(opened: OpenedMatch | undefined, wanted: Wanted): LiveMatch | undefined {
  const [known, setKnown] = useState(opened && justOpened(opened));
  if (known?.opened.id !== opened?.id) setKnown(opened && justOpened(opened));
  const last = useRef<Attempt | null>(null);

  // A late answer about a match that has been left is dropped.
  const update = (change: (known: Known) => Partial<Known>) =>
    setKnown((now) => (now && now.opened === known?.opened ? { ...now, ...change(now) } : now));

  const failure = useListening(
    known?.follower,
    known ? { id: known.opened.id, follower: known.follower, wanted } : null,
    (given, error) =>
      given.follower().follow(wanted, {
        next: (news) =>
          update(({ events }) => ({ match: news.match, events: [...events, ...news.events].slice(-KEPT_EVENTS) })),
        error,
      }),
  );
  const unanswered = useUnanswered(known?.lost ?? null, known?.match.version ?? 0);
  if (!known) return undefined;
  const { opened: first, follower, match, events, actedAt, refusal } = known;
  const { id, version, seats } = match;

  /** Resolves to the match as the action has left it, or to null if it failed. */
  async function send(action: Tagged, on: MatchProgress): Promise<OpenedMatch | null> {
    update(() => ({ refusal: null, lost: null }));
    try {
      const later = await follower().act(action, expectedOf(on));
      update((before) => ({ actedAt: Math.max(before.actedAt, later.version) }));
      return later;
    } catch (error) {
      update(() =>
        isTransient(error) ? { lost: { id, after: on.version, action } } : { refusal: inPlainWords(error) },
      );
      return null;
    }
  }

  async function act(intent: Tagged | Intent): Promise<boolean> {
    const ahead = last.current?.opened === first && version < last.current.shownAt ? last.current : null;
    let accepted = false;
    const attempt: Attempt = {
      opened: first,
      // An update can show the outcome before the answer comes, and the player who sees it need not wait.
      shownAt: ahead ? Infinity : (expectedOf(match) ?? Infinity) + 1,
      outcome: (ahead?.outcome ?? Promise.resolve(match)).then(async (left) => {
        if (!left) return null;
        const on = left.version < version ? match : left;
        if (!mayAct(on)) return on;
        const action = typeof intent === 'function' ? intent(on) : intent;
        if (!action) return on;
        const later = await send(action, on);
        accepted = later !== null;
        return later;
      }),
    };
    last.current = attempt;
    update(() => ({ busyUntil: attempt.shownAt }));
    attempt.shownAt = (await attempt.outcome)?.version ?? 0;
    if (last.current === attempt) update(() => ({ busyUntil: attempt.shownAt }));
    return accepted;
  }

  const myTurn = isToAct(match);
  const nameOf = (index: number) => nameIn(seats[index] ?? { index });
  const busy = version < known.busyUntil;
  return { match, events, openedAt: first.version, actedAt, myTurn, nameOf, act, busy, refusal, unanswered, failure };
}

function justOpened(opened: OpenedMatch): Known {
  let made: MatchFollower<OpenedMatch> | undefined;
  const follower = () => {
    // Each call also brings the client's token up to date.
    const client = api();
    return (made ??= new MatchFollower(client, opened, Math.max(0, opened.version - KEPT_EVENTS)));
  };
  return { opened, follower, match: opened, events: [], actedAt: 0, busyUntil: 0, refusal: null, lost: null };
}

function inPlainWords(error: unknown): Error {
  if (!(error instanceof RollbookError)) return new Error('That could not be sent.', { cause: error });
  if (error.reason === 'VERSION_MISMATCH') return new Error('The match had moved on, so that was not played.');
  return error;
}
