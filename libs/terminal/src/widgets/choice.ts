import type { Bindings } from '../keys/keyboard';
import type { Line } from '../screen/text';

export interface Choice {
  /** Keeps the cursor and its digit on it when the list changes. */
  readonly id: string;
  readonly label: Line;
  /** Shown above the first of the choices that share it. */
  readonly group?: string;
  /** Shown under the list while the cursor is on it. */
  readonly detail?: readonly Line[];
  readonly choose?: () => unknown;
  /** Further keys, while the cursor is on it. */
  readonly keys?: Bindings;
}
