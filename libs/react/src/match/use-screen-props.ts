import type { Tagged } from 'rollbook/engine';
import type { ScreenProps } from '../screen/props';
import type { HostedMatch, Intent, LogEntry } from '../screen/match';
import { useCallback, useInsertionEffect, useMemo, useRef, useState } from 'react';
import { logOf } from './log';
import { nameIn } from './names';
import { useLocalTime } from '../api/local-time';
import { anyAction } from './any-action';
import { allowsHints, type LiveMatch } from './use-live-match';

const NONE: readonly Tagged[] = [];

interface Shown {
  readonly props: ScreenProps;
  readonly hosted: HostedMatch;
}

/** A live match as a screen gets it. The props keep their identity until the match moves, so effects can depend on them. */
export function useScreenProps(live: LiveMatch): Shown;
export function useScreenProps(live: LiveMatch | undefined): Shown | undefined;
export function useScreenProps(live: LiveMatch | undefined): Shown | undefined {
  const { match, events: all, openedAt } = live ?? {};
  const log = useMemo(() => logOf(all ?? [], openedAt), [all, openedAt]);
  const { events, previousView } = useStep(match, log);

  const latestAct = useRef(live?.act);
  useInsertionEffect(() => {
    latestAct.current = live?.act;
  });
  const act = useCallback(async (action: Tagged | Intent) => (await latestAct.current?.(action)) ?? false, []);
  const names = useMemo(() => match?.seats.map(nameIn) ?? [], [match?.seats]);
  const legalActions = useMemo(
    () => match?.legalActions?.map((action) => anyAction.parse(action)) ?? NONE,
    [match?.legalActions],
  );
  const localTime = useLocalTime(Boolean(match?.deadline));
  if (!live || !match) return undefined;

  const { actedAt, myTurn, busy, nameOf, refusal } = live;
  const { id, version, view, text } = match;
  const status = {
    deadline: match.deadline ? localTime(match.deadline) : null,
    banks: match.seats.flatMap(({ millisecondsLeft: left, runsOutAt }) =>
      left === null ? [] : { left, runsOutAt: runsOutAt === null ? null : localTime(runsOutAt) },
    ),
    replay: false,
    ended: match.status !== 'ACTIVE',
    myTurn,
    busy,
    hintsAllowed: allowsHints(match),
  };
  return {
    props: { view, seat: match.seat ?? null, legalActions, names, events, act },
    hosted: {
      id,
      gameId: match.game.id,
      version,
      view,
      previousView,
      text,
      log,
      nameOf,
      actedAt,
      refusal,
      act,
      ...status,
    },
  };
}

/** What led to the view on show. Several updates may come between two renders, and their events are then given together. */
function useStep(match: LiveMatch['match'] | undefined, log: readonly LogEntry[]) {
  const { id, version = 0, view } = match ?? {};
  const first = { id, version, view, previousView: view, events: NONE };
  const [step, setStep] = useState(first);
  if (step.id !== id) setStep(first);
  else if (step.version !== version) {
    const events = log.filter((entry) => entry.version > step.version && entry.version <= version);
    setStep({ ...first, previousView: step.view, events: events.map(({ event }) => event) });
  }
  return step;
}
