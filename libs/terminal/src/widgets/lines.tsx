import { Box, Text, Transform, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { bold, paint, type Line } from '../screen/text';

/** One row each, cut at the edge. */
export function Lines({ lines, ...box }: { readonly lines: readonly Line[] } & BoxProps) {
  return (
    <Box flexDirection="column" flexShrink={0} {...box}>
      {lines.map((line, row) => (
        <Text key={row} wrap="truncate-end">
          {paint(line) || ' '}
        </Text>
      ))}
    </Box>
  );
}

/** Ink carries the space at which it broke a line over to the next, behind the styles. */
const LEADING_SPACES = /^((?:\p{Cc}\[[\d;]*m)*) +/u;

/** Takes as many rows as it needs. */
export function Paragraph({ line }: { readonly line: Line }) {
  return (
    <Box flexShrink={0}>
      <Transform transform={(row, index) => (index > 0 ? row.replace(LEADING_SPACES, '$1') : row)}>
        {paint(line)}
      </Transform>
    </Box>
  );
}

const MOST_SCROLL_LINES = 60;

/** Fills the room that is left, with the newest lines at the bottom. With `cut`, each takes one row. */
export function Scroll({ lines, cut }: { readonly lines: readonly Line[]; readonly cut?: boolean }) {
  return (
    <Box flexDirection="column-reverse" flexGrow={1} flexBasis={0} overflowY="hidden">
      {lines
        .slice(-MOST_SCROLL_LINES)
        .reverse()
        .map((line, age) => (cut ? <Lines key={age} lines={[line]} /> : <Paragraph key={age} line={line} />))}
    </Box>
  );
}

/** A title on a rule. It has no sides, which 80 columns cannot spare. */
export function Pane({ title, children, ...box }: { readonly title: Line; readonly children: ReactNode } & BoxProps) {
  return (
    <Box flexDirection="column" flexShrink={0} {...box}>
      <Box height={1} flexShrink={0} columnGap={1}>
        <Text wrap="truncate-end">{paint(typeof title === 'string' ? bold(title) : title)}</Text>
        <Box
          flexGrow={1}
          borderStyle="single"
          borderDimColor
          borderBottom={false}
          borderLeft={false}
          borderRight={false}
        />
      </Box>
      {children}
    </Box>
  );
}
