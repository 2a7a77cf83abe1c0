import { useState, type ReactNode } from 'react';
import { Die } from './die';
import { stateOf, type Picking } from './picking';
import { placeProps, steer } from './place';

interface DiceRowProps extends Picking<number> {
  label: string;
  /** Null for a hidden die, as in another player's `hand`. */
  faces: readonly (number | null)[];
  sides?: number;
  /** The dice tumble when this changes: the number of the roll, for one. Selected dice lie still. */
  roll?: string | number;
}

/** Dice on the table. Their places are their indexes. */
export function DiceRow({ label, faces, sides, roll, ...picking }: DiceRowProps) {
  return (
    <div role="group" aria-label={label} className="rb-dice [&_svg]:size-11" onKeyDown={steer}>
      {faces.map((face, index) => (
        <span key={index} {...placeProps(`Die ${index + 1}: ${face ?? 'hidden'}`, stateOf(picking, index))}>
          <Tumble roll={roll} held={picking.selected?.includes(index) ?? false}>
            <Die face={face} sides={sides} />
          </Tumble>
        </span>
      ))}
    </div>
  );
}

/** A new key starts the CSS animation again. */
function Tumble({ roll, held, children }: { roll: DiceRowProps['roll']; held: boolean; children: ReactNode }) {
  const [last, setLast] = useState({ roll, tumbles: 0 });
  if (last.roll !== roll) setLast({ roll, tumbles: last.tumbles + (held || roll === undefined ? 0 : 1) });
  return (
    <span key={last.tumbles} data-rolled={last.tumbles > 0 || undefined}>
      {children}
    </span>
  );
}
