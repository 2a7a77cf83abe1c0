import { Die } from 'rollbook/react';
import type { ReactNode } from 'react';
import { placeName, type Battle } from '../rules';

const BEAT_MS = 180;

/** The dice of a battle land one by one, and then its cost shows. Give each battle its own key. */
export function Roll({ battle }: { battle: Battle }) {
  const { from, to, attackDice, defendDice, attackerLoses, defenderLoses } = battle;
  const lastBeat = attackDice.length + defendDice.length;
  const side = (place: string, faces: readonly number[], lost: number, firstBeat: number) => (
    <span className="flex min-w-0 items-center gap-1">
      <span className="truncate">{place}</span>
      {faces.map((face, index) => (
        <OnBeat key={index} beat={firstBeat + index}>
          <Die face={face} red={firstBeat === 0} />
        </OnBeat>
      ))}
      <OnBeat beat={lastBeat}>{lost > 0 && <b className="text-bad">−{lost}</b>}</OnBeat>
    </span>
  );
  return (
    <p role="group" aria-label="Last roll" className="flex items-center gap-x-3 text-sm">
      {side(placeName(from), attackDice, attackerLoses, 0)}
      {side(placeName(to), defendDice, defenderLoses, attackDice.length)}
    </p>
  );
}

function OnBeat({ beat, children }: { beat: number; children: ReactNode }) {
  return (
    <span
      style={{ transitionDelay: `${beat * BEAT_MS}ms` }}
      className="transition duration-200 starting:scale-150 starting:-rotate-90 starting:opacity-0"
    >
      {children}
    </span>
  );
}
