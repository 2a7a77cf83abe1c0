import { Box } from 'ink';
import { useState } from 'react';
import { useKeys } from '../keys/use-keys';
import { styled } from '../screen/text';
import { Input } from './input';
import { Paragraph } from './lines';

export interface Question {
  readonly label: string;
  readonly initial?: string;
  readonly secret?: boolean;
  /** What Tab makes of the text. */
  readonly complete?: (text: string) => string;
  /** Whether the answer was taken. If not, it stays to be mended. */
  readonly submit: (text: string) => Promise<boolean> | boolean;
}

/** A question on the bottom line. */
export function Prompt({ question, close }: { readonly question: Question; readonly close: () => void }) {
  const { label, initial = '', secret, complete, submit } = question;
  const [text, setText] = useState(initial);
  const closeIf = (taken: boolean) => taken && close();
  useKeys({
    escape: close,
    tab: complete && (() => setText(complete(text))),
    enter: () => {
      const taken = text.trim() === '' || submit(text);
      if (typeof taken === 'boolean') closeIf(taken);
      else void taken.then(closeIf);
    },
  });
  return (
    <Box flexShrink={0} columnGap={1}>
      <Paragraph line={styled(label, 'bold', 'cyan')} />
      <Input value={text} onChange={setText} secret={secret} suggested={initial !== ''} />
    </Box>
  );
}
