import { Box, Text } from 'ink';
import { useState } from 'react';
import { useKeys } from '../keys/use-keys';
import { charactersOf } from '../screen/columns';
import { paint, styled } from '../screen/text';

interface Props {
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly secret?: boolean;
  /** The first character typed replaces a suggested value. */
  readonly suggested?: boolean;
}

/** Above any limit of the server, which is the one to say what is too long. */
const MOST_CHARACTERS = 2000;
const SHOWN_AFTER_CURSOR = 12;
/** One line of text, with the usual editing keys. */
export function Input({ value, onChange, secret = false, suggested = false }: Props) {
  const [fromEnd, setFromEnd] = useState(0);
  const [untouched, setUntouched] = useState(suggested);
  const characters = charactersOf(value);
  const cursor = Math.max(0, characters.length - fromEnd);
  const [before, after] = [characters.slice(0, cursor), characters.slice(cursor)];

  function edit(left: readonly string[], right: readonly string[]) {
    onChange([...left, ...right].join(''));
    setFromEnd(right.length);
    setUntouched(false);
  }
  useKeys(
    {
      left: () => edit(before.slice(0, -1), [...before.slice(-1), ...after]),
      right: () => edit([...before, ...after.slice(0, 1)], after.slice(1)),
      'home ctrl-a': () => edit([], characters),
      'end ctrl-e': () => edit(characters, []),
      backspace: () => edit(before.slice(0, -1), after),
      delete: () => edit(before, after.slice(1)),
      'ctrl-u': () => edit([], after),
      'ctrl-w': () => edit([before.join('').replace(/\S*\s*$/, '')], after),
    },
    (text) => edit([...(untouched ? [] : before), text.slice(0, Math.max(0, MOST_CHARACTERS - value.length))], after),
  );

  const shown = (part: readonly string[]) => (secret ? '•'.repeat(part.length) : part.join(''));
  const line = [
    styled(shown(before), untouched && 'underline'),
    styled(shown(after.slice(0, 1)) || ' ', 'inverse'),
    shown(after.slice(1, SHOWN_AFTER_CURSOR)),
  ];
  return (
    <Box flexGrow={1} flexBasis={0}>
      <Text wrap="truncate-start">{paint(line)}</Text>
    </Box>
  );
}
