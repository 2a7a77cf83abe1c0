import type { ReactNode } from 'react';
import type { Tile } from '../rules';

/** The side of a cell. Each sprite stands on its bottom edge, faces right, and may overhang a little. */
export const SIDE = 10;

const crate = (colour: string, sign: string) => (
  <>
    <rect y={-1} width={10} height={10} rx={2} fill={colour} />
    <path d={sign} stroke="#10182b" strokeWidth={1.6} fill="none" />
  </>
);

const door = (colour: string, arrow: string) => (
  <>
    <path d="M-1 10V0a6 6 0 0 1 12 0v10Z" fill={colour} />
    <path d={arrow} stroke="#10182b" strokeWidth={1.6} fill="none" />
  </>
);

export const SPRITES: Record<Exclude<Tile, 'FLOOR' | 'PLATFORM'>, ReactNode> = {
  HERO: (
    <>
      <path d="M0 10V1a5 5 0 0 1 10 0v9H6.5V7.5h-3V10Z" fill="#fffdf4" />
      <path d="M4-1h6.5v3.5H4Z" fill="#2a7de1" />
      <path d="M-3 2l3 1.5h10v2H0L-3 6Z" fill="#ef5a48" />
    </>
  ),
  FALLEN_HERO: (
    <>
      <path d="M0 10V1a5 5 0 0 1 10 0v9Z" fill="#c9cfd6" />
      <path d="M5 0v7M2.5 2.5h5" stroke="#10182b" strokeWidth={1.4} />
    </>
  ),
  BEETLE: (
    <>
      <path d="M-1 8.5a5 6.5 0 0 1 10 0Z" fill="#f0705e" />
      <circle cx={9.5} cy={6.5} r={2.2} fill="#ffc9a8" />
      <path d="M1 8v2M4 8v2M7 8v2" stroke="#ffc9a8" />
    </>
  ),
  GOLEM: (
    <>
      <path d="M1-4h8v4h2.5v7H9v3H6V7H4v3H1V7h-2.5V0H1Z" fill="#b79ae8" />
      <path d="M4-2h1.5v1.5H4ZM7-2h1.5v1.5H7Z" fill="#10182b" />
    </>
  ),
  XP: <path d="M5-.5l1.7 3.8L10.5 5 6.7 6.7 5 10.5 3.3 6.7-.5 5l3.8-1.7Z" fill="#f7d354" />,
  HEALTH: crate('#7fd99a', 'M5 1v6M2 4h6'),
  AMMO: crate('#f2ac4c', 'M3.5 1.5v5M6.5 1.5v5'),
  CAPACITY: crate('#93c1fb', 'M2 4l3-3 3 3M2 7l3-3 3 3'),
  ONE_SHOT: crate('#ff9ad1', 'M5 .5v4.5M5 6v1.5'),
  THORN: <path d="M0 10l1.7-7 1.6 7L5 1l1.7 9 1.6-7L10 10Z" fill="#ff8577" />,
  MINE: <path d="M0 10q0-4 4-4V3.5h2V6q4 0 4 4Z" fill="#ff8577" />,
  WIRE: <path d="M0 10V4l2.5 4L5 4l2.5 4L10 4v6" stroke="#ff8577" strokeWidth={1.3} fill="none" />,
  BULLET: <rect x={2} y={3} width={6} height={2.4} rx={1.2} fill="#fff3b0" />,
  DOOR_FORWARD: door('#74d3ad', 'M3.5-1l3.5 3.5L3.5 6'),
  DOOR_BACK: door('#8794ad', 'M6.5-1L3 2.5 6.5 6'),
};
