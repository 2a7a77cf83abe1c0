import { counted, shortHash } from 'rollbook/engine';
import { TimeAgo } from '@rollbook/react/ui/time';
import { formatNumber } from '@rollbook/react/ui/words';
import { graphql } from '../../generated';
import type { UpgradeProgressFragment } from '../../generated/graphql';
import { MatchIdLink } from './build-table';

graphql(`
  fragment UpgradeProgress on GameUpgrade {
    build
    startedAt
    running
    total
    moved
    stayed
    stayers {
      matchId
      differsAt
    }
  }
`);

/** The last attempt to move all of a game's matches to one build. */
export function UpgradeProgress({ build, startedAt, running, total, moved, stayed, stayers }: UpgradeProgressFragment) {
  return (
    <div className="grid grid-cols-1 gap-2 border-b px-4 py-3 text-sm">
      <p role="status">
        {formatNumber(moved)} of {counted(total, 'match', 'matches')} moved to{' '}
        <span className="font-mono text-xs">{shortHash(build)}</span>
        {stayed > 0 && `, and ${formatNumber(stayed)} could not`}. Begun <TimeAgo at={startedAt} />.
      </p>
      {running && <progress aria-label="Matches tried" value={moved + stayed} max={total} className="w-40" />}
      {stayed > 0 && (
        <ul aria-label="Matches that could not move" className="grid grid-cols-1 gap-1 wrap-anywhere">
          {stayers.map(({ matchId, differsAt }) => (
            <li key={matchId}>
              <MatchIdLink id={matchId} />{' '}
              <span className="text-muted">
                {differsAt == null ? 'fails on that build.' : `differs at event ${differsAt}.`}
              </span>
            </li>
          ))}
          {stayed > stayers.length && <li className="text-muted">And {formatNumber(stayed - stayers.length)} more.</li>}
        </ul>
      )}
    </div>
  );
}
