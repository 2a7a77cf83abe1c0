import { Badge } from '@rollbook/react/ui/badge';
import { TimeAgo } from '@rollbook/react/ui/time';
import type { ListedTournamentFragment } from '../../generated/graphql';
import { Countdown } from '../countdown';

/** How far a tournament has got. */
export function Progress({ status, startsAt, endsAt, round, rounds }: ListedTournamentFragment) {
  if (status === 'CANCELLED') return <Badge>Cancelled</Badge>;
  if (status === 'FINISHED') return <Badge>Finished {endsAt && <TimeAgo at={endsAt} />}</Badge>;
  if (status === 'WAITING') {
    return (
      <Badge tone="info">
        Starts in <Countdown until={startsAt} label="Time until the start" />
      </Badge>
    );
  }
  return (
    <Badge dot tone="good">
      {endsAt ? (
        <>
          Ends in <Countdown until={endsAt} label="Time until the end" />
        </>
      ) : (
        `Round ${Math.max(1, round ?? 0)} of ${rounds ?? 0}`
      )}
    </Badge>
  );
}
