import { counted, listed, type SeatNames } from 'rollbook/engine';
import { SeatMark } from 'rollbook/react';
import { describeMission, holdingAt, placeName, type ConquestView, type PlayerView } from '../rules';

/** Which pieces are the player's, and what wins. The map does not name regions, so their territories are listed. */
export function Aim({
  view,
  me: { seat, status, mission },
  nameOf,
}: {
  view: ConquestView;
  me: PlayerView;
  nameOf: SeatNames;
}) {
  if (status === 'ELIMINATED' || status === 'RESIGNED') return null;
  const wanted = mission?.type === 'HoldRegions' ? mission.territories : [];
  const missing = wanted.filter((territory) => holdingAt(view.board, territory).owner !== seat);
  return (
    <div className="text-sm">
      <p>
        You play <SeatMark seat={seat} />.{' '}
        {mission ? <b>Your secret mission: {describeMission(mission, nameOf)}.</b> : 'Take the whole map.'}
      </p>
      {missing.length > 0 && (
        <details className="text-muted">
          <summary>{counted(missing.length, 'territory', 'territories')} still to take</summary>
          {listed(missing.map(placeName))}
        </details>
      )}
    </div>
  );
}
