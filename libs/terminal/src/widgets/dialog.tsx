import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { clamped } from '../keys/arrows';
import type { Bindings } from '../keys/keyboard';
import { Keys, Modal } from '../keys/use-keys';
import { wrapped } from '../screen/columns';
import { bold, type Line } from '../screen/text';
import { useSize } from '../screen/window';
import { Form, formHints, formHeight, type Answers, type Field } from './form';
import { hintLine, type Hints } from './hints';
import { Lines } from './lines';
import { Menu, type Choice } from './menu';

/** The room for text in the widest dialog. */
export const DIALOG_WIDTH = 72;
const NARROW_WIDTH = 56;
/** The border, the title and the hints with a blank row each, and the screen's own bottom line. */
const CHROME_ROWS = 7;

interface Basics {
  readonly title: string;
  readonly close: () => void;
}

interface Props extends Basics {
  readonly width: number;
  readonly height: number;
  readonly hints: Hints;
  readonly keys?: Bindings;
  readonly children: ReactNode;
}

/** Lies over the middle of the screen, so it must come after the screen's Frame. */
export function Dialog({ title, close, width, height, hints, keys, children }: Props) {
  const { columns, rows } = useSize();
  const innerRows = height + CHROME_ROWS - 3;
  return (
    <Modal>
      <Keys bindings={{ escape: close, ...keys }} />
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

/** Text to read, which scrolls. */
export function Page({
  lines,
  fromEnd,
  ...basics
}: Basics & { readonly lines: readonly Line[]; readonly fromEnd?: boolean }) {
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

interface PickerProps extends Basics {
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

export function FormDialog({
  fields,
  submit,
  ...basics
}: Basics & { readonly fields: readonly Field[]; readonly submit: (answer: Answers) => unknown }) {
  return (
    <Dialog {...basics} width={NARROW_WIDTH} height={formHeight(fields)} hints={formHints(fields)}>
      <Form fields={fields} width={NARROW_WIDTH} submit={submit} />
    </Dialog>
  );
}

/** Only Y agrees, so that a key that is held down or typed ahead cannot. */
export function Confirmation({
  text,
  agree,
  ...basics
}: Basics & { readonly text: string; readonly agree: () => unknown }) {
  const lines = wrapped(text, NARROW_WIDTH);
  function agreed() {
    basics.close();
    agree();
  }
  return (
    <Dialog
      {...basics}
      width={NARROW_WIDTH}
      height={lines.length}
      hints={['Y yes', 'N no']}
      keys={{ y: agreed, n: basics.close }}
    >
      <Lines lines={lines} />
    </Dialog>
  );
}
