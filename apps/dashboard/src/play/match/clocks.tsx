import { SeatMark } from '@rollbook/react/board/seat-mark';
import { useHostedMatch } from '@rollbook/react/screen/match';
import { classes } from '@rollbook/react/ui/classes';
import type { LiveMatch } from '@rollbook/react/match/use-live-match';
import { Timer } from '../countdown';

/** The bank of each seat that a person holds. Those that run stand out. */
export function Clocks({ live: { match, nameOf } }: { live: LiveMatch }) {
  const { banks } = useHostedMatch();
  return (
    <ul aria-label="Clocks" className="grid grid-cols-[repeat(auto-fit,minmax(9.5rem,1fr))] gap-2">
      {banks.map(
        ({ left, runsOutAt }, seat) =>
          match.seats[seat]?.account && (
            <li
              key={seat}
              className={classes(
                'flex h-10 items-center gap-2 rounded-md border bg-surface px-3 text-lg',
                runsOutAt !== null && 'border-accent ring-1 ring-accent ring-inset',
              )}
            >
              <SeatMark seat={seat} />
              <bdi className="min-w-0 grow truncate text-sm">{seat === match.seat ? 'You' : nameOf(seat)}</bdi>
              <Timer
                withTenths
                label={`Time left for ${nameOf(seat)}`}
                leftAt={(now) => (runsOutAt === null ? left : Math.min(left, runsOutAt - now))}
              />
            </li>
          ),
      )}
    </ul>
  );
}
