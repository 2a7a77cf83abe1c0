import type { Seat } from 'rollbook/engine';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../ui/classes';

/** A circle, square, hexagon, shield, diamond, triangle, cross and arch, to tell seats apart without their colours. */
const SHAPES = [
  'M0-20a20 20 0 1 0 0 40 20 20 0 1 0 0-40Z',
  'M-18-18h36v36h-36Z',
  'M-23 0l11-19h24l11 19-11 19h-24Z',
  'M-19-18h38v22L0 23-19 4Z',
  'M0-23 23 0 0 23-23 0Z',
  'M0-22 23 19h-46Z',
  'M-10-21h20v11h11v20H10v11h-20V10h-11v-20h11Z',
  'M-19 19V-2a19 19 0 0 1 38 0v21Z',
];
const NEUTRAL_SHAPE = 'M-8-13h16a13 13 0 0 1 0 26h-16a13 13 0 0 1 0-26Z';

export function colourOf(seat: Seat | null): string {
  return seat === null ? 'var(--color-neutral)' : `var(--color-seat-${seat % SHAPES.length})`;
}

/** About 40 units wide, round the origin. */
export function SeatShape({ seat, ...path }: { seat: Seat | null } & ComponentProps<'path'>) {
  // When the colours come round again, each has the next shape.
  const shape = seat === null ? NEUTRAL_SHAPE : SHAPES[(seat + Math.floor(seat / SHAPES.length)) % SHAPES.length];
  return <path d={shape} strokeLinejoin="round" className="stroke-print" {...path} />;
}

export function SeatMark({ seat }: { seat: Seat }) {
  return (
    <svg aria-hidden viewBox="-25 -25 50 50" className="inline size-4.5 shrink-0">
      <SeatShape seat={seat} fill={colourOf(seat)} strokeWidth={3} />
    </svg>
  );
}

interface SeatCardProps {
  seat: Seat;
  name: string;
  toAct: boolean;
  aside?: ReactNode;
  children: ReactNode;
}

export function SeatCard({ seat, name, toAct, aside, children }: SeatCardProps) {
  return (
    <li
      className={classes(
        'grid grid-cols-1 content-start gap-2 rounded-lg border bg-surface p-3',
        toAct && 'border-accent ring-1 ring-accent',
      )}
    >
      <p className="flex min-h-5 items-center gap-2 text-sm font-semibold">
        <SeatMark seat={seat} />
        <bdi className="min-w-0 grow truncate">{name}</bdi>
        {toAct && <span className="sr-only">(to act)</span>}
        {aside}
      </p>
      {children}
    </li>
  );
}
