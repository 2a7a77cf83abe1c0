import { Badge, classes, useClock, useMatch, type ViewOf } from 'rollbook/react';
import type game from '../game';
import { Piece } from './piece';

interface PlayerProps {
  player: ViewOf<typeof game>['players'][number];
  toMove: boolean;
}

/** A name and a clock. The clock of the side to move runs towards the match's deadline. */
export function Player({ player: { seat, seconds, offersDraw }, toMove }: PlayerProps) {
  const { nameOf, deadline } = useMatch();
  const left = useClock((now) =>
    Math.ceil(toMove && deadline !== null ? Math.max(0, deadline - now) / 1000 : (seconds ?? 0)),
  );
  return (
    <div className="flex min-h-9 items-center gap-2">
      <span className="size-8 shrink-0 rounded-md bg-[#b98f66]">
        <Piece type="k" color={seat === 0 ? 'w' : 'b'} />
      </span>
      <bdi className="min-w-0 grow truncate font-semibold">{nameOf(seat)}</bdi>
      {offersDraw && <Badge>Offers a draw</Badge>}
      {seconds !== null && (
        <span
          role="timer"
          className={classes(
            'rounded-md px-3 py-1 font-mono text-lg',
            toMove ? 'bg-accent text-on-accent' : 'bg-sunken',
          )}
        >
          {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
        </span>
      )}
    </div>
  );
}
