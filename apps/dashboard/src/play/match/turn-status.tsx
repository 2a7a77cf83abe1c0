import { listed } from 'rollbook/engine';
import { classes } from '@rollbook/react/ui/classes';
import { Countdown } from '../countdown';
import type { LiveMatch } from '@rollbook/react/match/use-live-match';

export function TurnStatus({ live: { match, myTurn, nameOf } }: { live: LiveMatch }) {
  // A bank's end shows on its own clock.
  const deadline = match.seats.some(({ runsOutAt }) => runsOutAt === match.deadline && runsOutAt !== null)
    ? null
    : match.deadline;
  const waiting = match.pause ? 'Paused' : `Waiting for ${listed(match.toAct.map(nameOf)) || 'nobody'}`;
  return (
    <p
      className={classes(
        'flex min-h-8 min-w-0 items-center gap-3 rounded-md border px-3 text-sm max-sm:order-last max-sm:w-full max-sm:justify-between',
        myTurn ? 'border-accent bg-accent/10 font-semibold' : 'bg-surface',
      )}
    >
      <span role="status" className="truncate">
        {myTurn ? 'Your turn' : waiting}
      </span>
      {deadline && <Countdown until={deadline} label="Time left in this turn" />}
    </p>
  );
}
