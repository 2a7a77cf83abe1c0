import { clamped } from '../keys/cursor';
import type { Bindings } from '../keys/keyboard';
import { useSize } from '../screen/window';
import { CHROME_ROWS, Dialog, DIALOG_WIDTH, type DialogBasics } from './dialog';
import type { Hints } from './hints';
import { Menu, type Choice } from './menu';

interface PickerProps extends DialogBasics {
  readonly choices: readonly Choice[];
  readonly hints?: Hints;
  readonly keys?: Bindings;
  readonly empty?: string;
}

export function Picker({ choices, empty, hints = ['Enter choose'], ...rest }: PickerProps) {
  const detailRows = Math.max(0, ...choices.map(({ detail }) => (detail ? detail.length + 1 : 0)));
  const groups = new Set(choices.flatMap(({ group }) => group ?? [])).size;
  const listRows = clamped(
    choices.length + 2 * groups - (choices[0]?.group ? 1 : 0),
    1,
    useSize().rows - CHROME_ROWS - detailRows,
  );
  return (
    <Dialog {...rest} width={DIALOG_WIDTH} height={listRows + detailRows} hints={[...hints, 'Esc close']}>
      <Menu choices={choices} height={listRows} empty={empty} />
    </Dialog>
  );
}
