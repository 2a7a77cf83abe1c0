import { useState } from 'react';
import { clamped } from '../keys/cursor';
import type { Line } from '../screen/text';
import { useSize } from '../screen/window';
import { CHROME_ROWS, Dialog, DIALOG_WIDTH, type DialogBasics } from './dialog';
import { Lines } from './lines';

/** Text to read, which scrolls. */
export function Page({
  lines,
  fromEnd,
  ...basics
}: DialogBasics & { readonly lines: readonly Line[]; readonly fromEnd?: boolean }) {
  const height = Math.min(lines.length, useSize().rows - CHROME_ROWS);
  const last = lines.length - height;
  const [wanted, setWanted] = useState(fromEnd ? Infinity : 0);
  const top = Math.min(wanted, last);
  const scroll = (by: number) => () => setWanted(clamped(top + by, 0, last));
  return (
    <Dialog
      {...basics}
      width={DIALOG_WIDTH}
      height={height}
      hints={[last > 0 && `↑↓ scroll (${top + height} of ${lines.length})`, last > 0 && 'Space page', 'Esc close']}
      keys={{
        up: scroll(-1),
        down: scroll(1),
        pageup: scroll(-height),
        'pagedown space': scroll(height),
        home: scroll(-last),
        end: scroll(last),
        'enter q': basics.close,
      }}
    >
      <Lines lines={lines.slice(top, top + height)} />
    </Dialog>
  );
}
