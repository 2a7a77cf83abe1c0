import { counted, range } from 'rollbook/engine';
import { Button, Figures, repeats, Segments } from 'rollbook/react';
import { Dices } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { holdingAt, MAX_ATTACKERS, MIN_ATTACKERS, placeName } from '../rules';
import type { Board, ConquestAction, RollOutcome, Territory } from '../rules';
import { captureChance, oddsOf } from './capture-chance';
import type { Route } from './conquest-map';

interface OrderProps extends Route {
  board: Board;
  send: (action: ConquestAction) => void;
}

/** Never rounds to 0% or 100%, which would read as certain. */
function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return rounded === 100 ? '>99%' : rounded === 0 ? '<1%' : `${rounded}%`;
}

function lossWords({ attackerLoses, defenderLoses }: RollOutcome): string {
  if (attackerLoses === 0) return `They lose ${defenderLoses}`;
  return defenderLoses === 0 ? `You lose ${attackerLoses}` : 'One each';
}

export function AttackOrder({ board, from, to, send }: OrderProps) {
  const [wanted, setWanted] = useState(MAX_ATTACKERS);
  const attackers = holdingAt(board, from).units;
  const defenders = holdingAt(board, to).units;
  const units = Math.min(wanted, attackers);
  const capture = useMemo(() => captureChance(attackers, defenders), [attackers, defenders]);
  const odds = oddsOf(units, defenders).map((roll) => [lossWords(roll), percent(roll.probability)] as const);
  const sizes = range(MAX_ATTACKERS + 1)
    .slice(MIN_ATTACKERS)
    .map((value) => ({ value, label: counted(value - 1, 'die', 'dice'), disabled: value > attackers }));
  return (
    <>
      <Button
        tone="primary"
        icon={Dices}
        className="max-sm:px-2"
        {...repeats}
        onClick={() => send({ type: 'Attack', from, to, units })}
      >
        Attack {placeName(to)}
      </Button>
      <Segments label="Dice" choices={sizes} value={units} onChange={setWanted} />
      <div role="group" aria-label="Odds">
        <Figures figures={{ ...Object.fromEntries(odds), 'Capture, fighting on': percent(capture) }} />
      </div>
    </>
  );
}

/** Keeps the place of Attack, on which the player may still be clicking, and puts what follows beside it. */
export function Captured({ territory, children }: { territory: Territory; children: ReactNode }) {
  return (
    <>
      <Button aria-disabled icon={Dices} className="relative self-start text-transparent max-sm:px-2">
        <span aria-hidden className="invisible">
          Attack {placeName(territory)}
        </span>
        <span className="absolute text-muted">Captured</span>
      </Button>
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4">{children}</div>
    </>
  );
}

export function MoveOrder({ board, from, to, busy, send }: OrderProps & { busy: boolean }) {
  const most = holdingAt(board, from).units - 1;
  const [wanted, setWanted] = useState(Infinity);
  const units = Math.min(wanted, most);
  return (
    <>
      <Button
        tone="primary"
        className="h-auto! min-h-10 max-w-full max-sm:px-2"
        busy={busy}
        onClick={() => send({ type: 'Move', from, to, units })}
      >
        Move {counted(units, 'unit')} to {placeName(to)}
      </Button>
      {most > 1 && (
        <input
          type="range"
          aria-label="Units to move"
          className="h-10 max-w-64 min-w-0 grow"
          min={1}
          max={most}
          value={units}
          onChange={({ target }) => setWanted(target.valueAsNumber)}
        />
      )}
    </>
  );
}
