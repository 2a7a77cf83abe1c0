import type { ReactNode } from 'react';
import type { Kind } from '../rules';

export const TILE = 40;

const INK = 'var(--color-print)';
const CHALK = 'var(--color-chalk)';

interface Art {
  readonly ground: string;
  /** The outline tells the kind, whatever the colours. */
  readonly figure: ReactNode;
  /** What tells the kind's three pictures apart. */
  readonly details: readonly ReactNode[];
}

const ART: Record<Kind, Art> = {
  CAT: {
    ground: '#a5cf6b',
    figure: (
      <>
        <path d="M8 7l8 6h8l8-6v16c0 6-5 10-12 10S8 29 8 23Z" fill={INK} />
        <path d="M18 25h4l-2 2.5Z" fill={CHALK} stroke="none" />
      </>
    ),
    details: [
      <path key="awake" d="M15 19v3M25 19v3" stroke={CHALK} strokeWidth={3} />,
      <path key="asleep" d="M12 20q3 3 6 0M22 20q3 3 6 0" stroke={CHALK} />,
      <path key="winking" d="M15 19v3M23 21h5" stroke={CHALK} strokeWidth={2.5} />,
    ],
  },
  BOOK: {
    ground: '#efe3c2',
    figure: <path d="M20 12q-6-4-14-2v20q8-2 14 2 6-4 14-2V10q-8-2-14 2v20" fill={CHALK} />,
    details: [
      <path key="prose" d="M10 16h6M10 21h6M24 16h6M24 21h6" />,
      <path key="ribbon" d="M25 10v12l2.5-2 2.5 2V10Z" fill="#b5352a" />,
      <path key="plate" d="M10 15h6v8h-6ZM24 16h6M24 21h4" />,
    ],
  },
  GAME: {
    ground: '#f2ac4c',
    figure: <path d="M20 5l15 15-15 15L5 20Z" fill={CHALK} />,
    details: [
      <path key="one" d="M20 20h0" strokeWidth={7} />,
      <path key="three" d="M13 20h0M20 20h0M27 20h0" strokeWidth={4.5} />,
      <path key="four" d="M13 20h0M20 13h0M27 20h0M20 27h0" strokeWidth={4.5} />,
    ],
  },
  FRAME: {
    ground: '#5b86d6',
    figure: (
      <>
        <path d="M7 8h26v24H7Z" fill="#e9c46a" />
        <path d="M11 12h18v16H11Z" fill={CHALK} />
      </>
    ),
    details: [
      <path key="hills" d="M11 28l6-10 4 6 3-3 5 7Z" fill={INK} />,
      <path key="portrait" d="M15 28q5-8 10 0ZM20 15a3 3 0 1 0 .01 0Z" fill={INK} />,
      <path key="boat" d="M14 24h12l-2 2h-8ZM20 15v7h5Z" fill={INK} />,
    ],
  },
  TROPHY: {
    ground: '#7fd6d8',
    figure: (
      <>
        <path d="M13 11H7q0 8 8 9M27 11h6q0 8-8 9" />
        <path d="M12 7h16v8q0 8-6 9v4l5 2v3H13v-3l5-2v-4q-6-1-6-9Z" fill="#f7d354" />
      </>
    ),
    details: [
      <path key="first" d="M18 13l2-2v8" />,
      <path key="gem" d="M20 11l3 4-3 4-3-4Z" fill={INK} />,
      <path key="bands" d="M13 12h14M13 16h14" />,
    ],
  },
  PLANT: {
    ground: '#e98ab4',
    figure: <path d="M12 24h16l-3 10H15Z" fill="#8a4b2a" />,
    details: [
      <path key="sprout" d="M20 24v-6Q9 19 9 9q11 0 11 9 0-11 12-11 0 11-12 11" fill="#3f9d55" />,
      <path key="aloe" d="M17 24Q8 20 7 11q8 3 10 8 0-9 3-14 3 5 3 14 2-5 10-8-1 9-10 13Z" fill="#3f9d55" />,
      <path key="cactus" d="M17 24v-4q-8 0-8-9h4q0 5 4 5V8q3-4 6 0v6q4 0 4-5h4q0 9-8 9v6Z" fill="#3f9d55" />,
    ],
  },
};

/** One tile, `TILE` units square. */
export function TileArt({ kind, picture = 1 }: { kind: Kind; picture?: number }) {
  const { ground, figure, details } = ART[kind];
  return (
    <g fill="none" stroke={INK} strokeWidth={1.6} strokeLinecap="round" strokeLinejoin="round">
      <rect width={TILE} height={TILE} rx={6} fill={ground} strokeOpacity={0.5} strokeWidth={1} />
      {figure}
      {details[picture - 1]}
    </g>
  );
}
