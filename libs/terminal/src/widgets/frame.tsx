import { Box, Text } from 'ink';
import { createContext, use, type ReactNode } from 'react';
import { paint, type Line } from '../screen/text';
import { hintLine, type Hints } from './hints';
import { Paragraph } from './lines';

/** A prompt or a notice, which takes the place of the hints. */
export const FooterContext = createContext<ReactNode>(null);

export interface FrameProps {
  readonly title: Line;
  /** At the right end of the top line. */
  readonly status?: Line;
  readonly hints: Hints;
  /** Has the whole height, at the left of all else. */
  readonly aside?: ReactNode;
  readonly children?: ReactNode;
}

/** Every screen: a line on top, a body, and a line at the bottom. A long notice takes rows from the body. */
export function Frame({ title, status = '', hints, aside, children }: FrameProps) {
  const footer = use(FooterContext);
  return (
    <Box width="100%" height="100%">
      {aside}
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        <Box height={1} flexShrink={0} justifyContent="space-between">
          <Text wrap="truncate-end">{paint(title)}</Text>
          <Paragraph line={status} />
        </Box>
        <Box flexDirection="column" flexGrow={1} flexBasis={0} overflowY={footer ? 'hidden' : 'visible'}>
          {children}
        </Box>
        {footer ?? <Paragraph line={hintLine(hints)} />}
      </Box>
    </Box>
  );
}
