import type { ReactNode } from 'react';
import type { DoorKind, MonsterKind } from '../rules';

/** The side of a cell, in which each sprite is drawn. */
export const SIDE = 20;

const eyes = (y: number) => <path d={`M7 ${y}h0M13 ${y}h0`} strokeWidth={2.4} />;

export const SPRITES: Record<MonsterKind | DoorKind | 'PLAYER' | 'CHEST' | 'VENDOR', ReactNode> = {
  PLAYER: (
    <>
      <circle cx={10} cy={10} r={10} fill="#f7d354" />
      <path d="M4.5 16V9a5.5 5.5 0 0 1 11 0v7Z" fill="#eef3f8" />
      <path d="M7 9.5h6M10 9.5V15" strokeWidth={1.8} />
    </>
  ),
  BANDIT: (
    <>
      <path d="M10 1q8 6 8 17H2Q2 7 10 1Z" fill="#b58ae0" />
      <path d="M5 9h10v4H5Z" fill="#fffdf4" />
      {eyes(11)}
    </>
  ),
  ORC: (
    <>
      <path d="M0 5l5 2q5-6 10 0l5-2-3 6q0 7-7 7t-7-7Z" fill="#7cc25a" />
      {eyes(10)}
      <path d="M6 16l1-3.5L8.5 16ZM14 16l-1-3.5L11.5 16Z" fill="#fffdf4" strokeWidth={0.6} />
    </>
  ),
  TROLL: (
    <>
      <path d="M1 0l5 4h8l5-4v15l-4 4H5l-4-4Z" fill="#ee7f63" />
      {eyes(9)}
      <path d="M5.5 15l2-2 2.5 2 2.5-2 2 2" />
    </>
  ),
  CHEST: (
    <>
      <path d="M2 17V8q0-4 4-4h8q4 0 4 4v9ZM2 10h16" fill="#b9803f" />
      <path d="M8.5 8.5h3v4h-3Z" fill="#f7d354" />
    </>
  ),
  VENDOR: (
    <>
      <path d="M3 8h14v10H3Z" fill="#fffdf4" />
      <path d="M3 2h14l2 6H1Z" fill="#56c2d6" />
      <circle cx={10} cy={13} r={2.8} fill="#f7d354" />
    </>
  ),
  SAME_LEVEL: <path d="M3 19V8a7 7 0 0 1 14 0v11ZM13 12h0" fill="#d9a35c" />,
  NEXT_LEVEL: <path d="M1 3h6v5h6v5h6v6H1Z" fill="#74d3ad" />,
  LEVEL_BEFORE: <path d="M19 3h-6v5H7v5H1v6h18Z" fill="#c9cfd6" />,
};
