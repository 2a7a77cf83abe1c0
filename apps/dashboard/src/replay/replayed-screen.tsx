import { seatOf, type SeatNames } from 'rollbook/engine';
import { MatchContext, type HostedMatch } from '@rollbook/react/screen/match';
import { Loading } from '@rollbook/react/ui/states';
import { useMemo } from 'react';
import { ScreenBoundary, ScreenFailure, useScreen } from '../games/screen';
import { logOf } from '@rollbook/react/match/log';
import type { Moment } from './moment';
import type { ReplaySource } from './replay-source';

const NONE: never[] = [];
const act = () => Promise.resolve(false);
const NOBODY_ACTS = {
  replay: true,
  deadline: null,
  banks: [],
  myTurn: false,
  busy: false,
  hintsAllowed: false,
  actedAt: 0,
  refusal: null,
  act,
};

interface ReplayedScreenProps {
  source: ReplaySource;
  moment: Moment;
  /** The view to draw while a real-time game runs. No event is marked then. */
  moving: unknown;
  nameOf: SeatNames;
}

/** A moment of a replay, on the screen of its game. */
export function ReplayedScreen({ source, moment, moving, nameOf }: ReplayedScreenProps) {
  const { version, text } = moment.frame;
  // A screen may fail on one moment alone, such as that before the deal.
  const shown = useScreen(source.assets.screen, `${version} ${moment.viewer}`);
  const log = useMemo(() => logOf(moment.log.filter((entry) => entry.version <= version)), [moment.log, version]);
  const events = useMemo(() => log.flatMap((entry) => (entry.version === version ? entry.event : [])), [log, version]);
  if (!shown) return <Loading />;

  const view = moving ?? moment.frame.view;
  const previousView = moving ?? moment.before?.view ?? view;
  const ended = !source.live && version === source.length;
  const hosted: HostedMatch = {
    id: source.id,
    gameId: source.game,
    version,
    view,
    previousView,
    text,
    log,
    ended,
    nameOf,
    ...NOBODY_ACTS,
  };
  return (
    <MatchContext value={hosted}>
      <div className="grid grid-cols-1 gap-3">
        <ScreenFailure shown={shown} />
        <ScreenBoundary shown={shown}>
          <shown.screen.default
            view={view}
            seat={seatOf(moment.viewer)}
            legalActions={NONE}
            names={source.names}
            events={moving === undefined ? events : NONE}
            act={act}
          />
        </ScreenBoundary>
      </div>
    </MatchContext>
  );
}
