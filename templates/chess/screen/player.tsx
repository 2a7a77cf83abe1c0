import { classes, useClock, useMatch } from 'rollbook/react';
import { Piece } from './piece';

/** A name, and the seat's bank if the match has a clock. */
export function Player({ seat }: { seat: number }) {
  const { nameOf, banks } = useMatch();
  const { left = 0, runsOutAt = null } = banks[seat] ?? {};
  const seconds = useClock((now) => Math.ceil(Math.max(0, Math.min(left, (runsOutAt ?? Infinity) - now)) / 1000), 100);
  return (
    <div className="flex min-h-9 items-center gap-2">
      <span className="size-8 shrink-0 rounded-md bg-[#b98f66]">
        <Piece type="k" color={seat === 0 ? 'w' : 'b'} />
      </span>
      <bdi className="min-w-0 grow truncate font-semibold">{nameOf(seat)}</bdi>
      {banks.length > 0 && (
        <span
          role="timer"
          aria-label={`Time left for ${nameOf(seat)}`}
          className={classes(
            'rounded-md px-3 py-1 font-mono text-lg',
            runsOutAt === null ? 'bg-sunken' : 'bg-accent text-on-accent',
          )}
        >
          {format(seconds)}
        </span>
      )}
    </div>
  );
}

/** "4:07" or "71:59:30". */
function format(seconds: number): string {
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, '0');
  const head = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${head}:${two(seconds)}`;
}
