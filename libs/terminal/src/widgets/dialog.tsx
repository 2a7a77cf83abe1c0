import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Bindings } from '../keys/keyboard';
import { Modal } from '../keys/use-keys';
import { bold } from '../screen/text';
import { useSize } from '../screen/window';
import { hintLine, type Hints } from './hints';
import { Lines } from './lines';

/** The room for text in the widest dialog. */
export const DIALOG_WIDTH = 72;
export const NARROW_WIDTH = 56;
/** The border, the title and the hints with a blank row each, and the screen's own bottom line. */
export const CHROME_ROWS = 7;

export interface DialogBasics {
  readonly title: string;
  readonly close: () => void;
}

interface Props extends DialogBasics {
  readonly width?: number;
  readonly height: number;
  readonly hints: Hints;
  readonly keys?: Bindings;
  readonly children: ReactNode;
}

/** Lies over the middle of the screen, so it must come after the screen's Frame. */
export function Dialog({ title, close, width = NARROW_WIDTH, height, hints, keys, children }: Props) {
  const { columns, rows } = useSize();
  const innerRows = height + CHROME_ROWS - 3;
  return (
    <Modal keys={{ escape: close, ...keys }}>
      <Box
        position="absolute"
        marginLeft={Math.floor((columns - width - 4) / 2)}
        marginTop={Math.floor((rows - innerRows - 3) / 2)}
        borderStyle="round"
      >
        <Lines position="absolute" lines={new Array<string>(innerRows).fill(' '.repeat(width + 2))} />
        <Box flexDirection="column" width={width} marginX={1}>
          <Lines lines={[bold(title), '']} />
          <Box flexDirection="column" height={height}>
            {children}
          </Box>
          <Lines lines={['', hintLine(hints)]} />
        </Box>
      </Box>
    </Modal>
  );
}
