import { useState } from 'react';
import { dim, spansOf } from '../screen/text';
import type { Choice } from './choice';

export interface Cursor {
  readonly choices: readonly Choice[];
  readonly index: number;
  readonly moveTo: (index: number) => void;
}

function gone({ id, group, label }: Choice): Choice {
  return { id, group, label: [dim('Gone: '), ...spansOf(label).map(({ text }) => dim(text))] };
}

/**
 * A cursor that stays on its choice while the list changes. If that choice goes, it keeps its row until the cursor
 * leaves, so that a key that was meant for it takes no other.
 */
export function useCursor(latest: readonly Choice[]): Cursor {
  const [at, setAt] = useState<{ choice: Choice | undefined; index: number }>({ choice: latest[0], index: 0 });
  const found = latest.findIndex(({ id }) => id === at.choice?.id);
  if ((at.choice === undefined) !== (latest.length === 0)) setAt({ choice: latest[0], index: 0 });
  else if (found >= 0 && found !== at.index) setAt({ choice: latest[found], index: found });

  const index = found < 0 ? Math.min(at.index, latest.length) : found;
  const choices = found < 0 && at.choice ? latest.toSpliced(index, 0, gone(at.choice)) : latest;
  return { choices, index, moveTo: (to) => to !== index && setAt({ choice: choices[to], index: to }) };
}
