import { SIDE, SPRITES } from './sprites';

export function SpriteIcon({ name }: { name: keyof typeof SPRITES }) {
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      className="size-7 shrink-0 rounded-sm bg-neutral stroke-print"
    >
      {SPRITES[name]}
    </svg>
  );
}
