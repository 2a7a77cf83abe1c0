import type { Tagged } from 'rollbook/engine';
import type { ScreenProps } from '../screen/props';
import type { HostedMatch, Intent } from '../screen/match';
import { useCallback, useInsertionEffect, useMemo, useRef, useState } from 'react';
import { logOf } from './log';
import { nameIn } from './names';
import { useLocalTime } from '../api/local-time';
import { anyAction } from './any-action';
import { allowsHints, type LiveMatch } from './use-live-match';

const NONE: readonly Tagged[] = [];

/** A live match as a screen gets it. The props keep their identity until the match moves, so effects can depend on them. */
export function useScreenProps(live: LiveMatch): { props: ScreenProps; hosted: HostedMatch } {
  const { match, openedAt, actedAt, myTurn, busy, nameOf, refusal } = live;
  const { id, version, view, text } = match;
  const log = useMemo(() => logOf(live.events, openedAt), [live.events, openedAt]);

  // Several updates may come between two renders, and their events are then shown together.
  const [step, setStep] = useState({ version, view, previousView: view, events: NONE });
  if (step.version !== version) {
    const events = log.filter((entry) => entry.version > step.version && entry.version <= version);
    setStep({ version, view, previousView: step.view, events: events.map(({ event }) => event) });
  }
  const { events, previousView } = step;

  const latestAct = useRef(live.act);
  useInsertionEffect(() => {
    latestAct.current = live.act;
  });
  const act = useCallback((action: Tagged | Intent) => latestAct.current(action), []);
  const names = useMemo(() => match.seats.map(nameIn), [match.seats]);
  const legalActions = useMemo(
    () => match.legalActions?.map((action) => anyAction.parse(action)) ?? NONE,
    [match.legalActions],
  );

  const deadline = useLocalTime(match.deadline);
  const status = {
    deadline,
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
