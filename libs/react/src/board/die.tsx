import { classes } from '../ui/classes';

/** By face, the cells of a three-by-three grid that have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A face of null is a die that the viewer may not see. */
export function Die({ face, sides = 6, red }: { face: number | null; sides?: number; red?: boolean }) {
  const pips = sides === 6 ? PIPS[face ?? 0] : undefined;
  const text = face === null ? '?' : !pips && String(face);
  const [body, marks] =
    face === null ? ['fill-wood', 'fill-chalk'] : red ? ['fill-[#b5352a]', 'fill-chalk'] : ['fill-chalk', 'fill-print'];
  return (
    <svg
      role="img"
      aria-label={face === null ? `A hidden d${sides}` : `${face} on a d${sides}`}
      viewBox="0 0 28 28"
      className={classes('size-7 shrink-0', marks)}
    >
      <title>{`d${sides}`}</title>
      <g className={classes('stroke-print', body)}>
        {pips ? <rect x="1" y="1" width="26" height="26" rx="6" /> : <path d="M14 .5l12.5 6.5v14L14 27.5 1.5 21V7Z" />}
      </g>
      {pips?.map((cell) => (
        <circle key={cell} cx={7.5 + 6.5 * (cell % 3)} cy={7.5 + 6.5 * Math.floor(cell / 3)} r="2.4" />
      ))}
      {text && (
        <text x="14" y="18" textAnchor="middle" fontSize={text.length > 2 ? 9 : 12} fontWeight="700">
          {text}
        </text>
      )}
    </svg>
  );
}
