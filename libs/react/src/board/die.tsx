import { classes } from '../ui/classes';

/** By face, the cells of a three-by-three grid that have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face, sides = 6, red }: { face: number; sides?: number; red?: boolean }) {
  const pips = sides === 6 ? PIPS[face] : undefined;
  return (
    <svg
      role="img"
      aria-label={`${face} on a d${sides}`}
      viewBox="0 0 28 28"
      className={classes('size-7 shrink-0', red ? 'fill-chalk' : 'fill-print')}
    >
      <title>{`d${sides}`}</title>
      <g className={classes('stroke-print', red ? 'fill-[#b5352a]' : 'fill-chalk')}>
        {pips ? <rect x="1" y="1" width="26" height="26" rx="6" /> : <path d="M14 .5l12.5 6.5v14L14 27.5 1.5 21V7Z" />}
      </g>
      {pips?.map((cell) => (
        <circle key={cell} cx={7.5 + 6.5 * (cell % 3)} cy={7.5 + 6.5 * Math.floor(cell / 3)} r="2.4" />
      )) ?? (
        <text x="14" y="18" textAnchor="middle" fontSize={face > 99 ? 9 : 12} fontWeight="700">
          {face}
        </text>
      )}
    </svg>
  );
}
