import { clamped } from '../keys/cursor';
import type { Bindings } from '../keys/keyboard';
import { useSize } from '../screen/window';
import { CHROME_ROWS, Dialog, DIALOG_WIDTH, type DialogBasics } from './dialog';
import type { Hints } from './hints';
import type { Choice } from './choice';
import { MenuAt } from './menu';
import { useCursor } from './use-cursor';

interface PickerProps extends DialogBasics {
  readonly choices: readonly Choice[];
  readonly hints?: Hints;
  readonly keys?: Bindings;
  readonly empty?: string;
}

export function Picker({ choices: latest, empty, hints = ['Enter choose'], ...rest }: PickerProps) {
  const cursor = useCursor(latest);
  const { choices } = cursor;
  const detailRows = Math.max(0, ...choices.map(({ detail }) => (detail ? detail.length + 1 : 0)));
  const groups = new Set(choices.flatMap(({ group }) => group ?? [])).size;
  const listRows = clamped(
    choices.length + 2 * groups - (choices[0]?.group ? 1 : 0),
    1,
    useSize().rows - CHROME_ROWS - detailRows,
  );
  return (
    <Dialog {...rest} width={DIALOG_WIDTH} height={listRows + detailRows} hints={[...hints, 'Esc close']}>
      <MenuAt cursor={cursor} height={listRows} empty={empty} />
    </Dialog>
  );
}
