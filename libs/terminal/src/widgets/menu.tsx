import { clamped } from '../keys/cursor';
import { useKeys } from '../keys/use-keys';
import { dim, spansOf, styled, type Line } from '../screen/text';
import type { Choice } from './choice';
import { Lines } from './lines';
import { useCursor, type Cursor } from './use-cursor';
import { useDigits } from './use-digits';

interface Props {
  /** The rows of the list, without the detail. */
  readonly height: number;
  readonly empty?: string;
}

/** A list that scrolls. Enter takes the choice under the cursor, and a digit the one that it is shown beside. */
export function Menu({ choices, ...rest }: Props & { readonly choices: readonly Choice[] }) {
  return <MenuAt cursor={useCursor(choices)} {...rest} />;
}

/** A menu whose parent keeps the cursor, to fit itself to the rows on show. */
export function MenuAt({ cursor, height, empty = 'Nothing here.' }: Props & { readonly cursor: Cursor }) {
  const { choices, index, moveTo } = cursor;
  const current = choices[index];
  const digits = useDigits(choices.map(({ id }) => id));

  useKeys({
    up: () => moveTo((index + choices.length - 1) % Math.max(1, choices.length)),
    down: () => moveTo((index + 1) % Math.max(1, choices.length)),
    pageup: () => moveTo(Math.max(0, index - height)),
    pagedown: () => moveTo(Math.min(choices.length - 1, index + height)),
    home: () => moveTo(0),
    end: () => moveTo(choices.length - 1),
    enter: () => void current?.choose?.(),
    '1 2 3 4 5 6 7 8 9': ({ name }) => {
      const chosen = choices.findIndex(({ id }) => id === digits[Number(name) - 1]);
      if (chosen >= 0) moveTo(chosen);
      choices[chosen]?.choose?.();
    },
    ...current?.keys,
  });

  const rows = choices.flatMap((choice, at): { line: Line; at?: number }[] => {
    const opensGroup = choice.group !== undefined && choice.group !== choices[at - 1]?.group;
    const heading = opensGroup ? [...(at > 0 ? [''] : []), styled(choice.group, 'bold', 'underline')] : [];
    return [
      ...heading.map((line) => ({ line })),
      { line: choiceLine(choice, digits.indexOf(choice.id) + 1, at === index), at },
    ];
  });
  const top = clamped(
    rows.findIndex(({ at }) => at === index) - Math.floor(height / 2),
    0,
    Math.max(0, rows.length - height),
  );
  const shown = rows.slice(top, top + height).map(({ line }) => line);
  if (top + height < rows.length) shown[height - 1] = dim('    ↓ more');
  if (top > 0) shown[0] = dim('    ↑ more');

  return (
    <>
      <Lines height={height} lines={choices.length > 0 ? shown : [dim(empty)]} />
      {current?.detail && <Lines lines={['', ...current.detail]} />}
    </>
  );
}

function choiceLine({ label, choose }: Choice, digit: number, isCurrent: boolean): Line {
  const number = choose && digit > 0 ? `${digit} ` : '  ';
  const spans = spansOf(label).map(({ text, styles }) => styled(text, ...styles, isCurrent && 'bold'));
  return [styled(isCurrent ? '> ' : '  ', 'bold', 'cyan'), dim(number), ...spans];
}
