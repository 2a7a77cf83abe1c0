import { choiceLabel, wordsOf } from 'rollbook/engine';
import { Box } from 'ink';
import { useState } from 'react';
import { cycled } from '../keys/cursor';
import { useKeys } from '../keys/use-keys';
import { wrapped, charactersOf } from '../screen/columns';
import { bold, dim, styled } from '../screen/text';
import { Dialog, NARROW_WIDTH, type DialogBasics } from './dialog';
import { Input } from './input';
import { Lines } from './lines';

export interface Field {
  readonly name: string;
  readonly label?: string;
  readonly initial?: string;
  /** Makes it a choice instead of text. */
  readonly among?: readonly string[];
  readonly secret?: boolean;
  readonly help?: string;
}

export type Answers = (name: string) => string;

interface Props {
  readonly fields: readonly Field[];
  readonly width: number;
  readonly submit: (answer: Answers) => unknown;
}

const LABEL_WIDTH = 20;
const HELP_ROWS = 2;

const formHints = (fields: readonly Field[]) => [
  fields.length > 1 && '↑↓ field',
  fields.some(({ among }) => among) && '←→ change',
  'Enter go on',
  'Esc back',
];
const formHeight = (fields: readonly Field[]) => fields.length + 1 + HELP_ROWS;

export function FormDialog({
  fields,
  submit,
  ...basics
}: DialogBasics & { readonly fields: readonly Field[]; readonly submit: (answer: Answers) => unknown }) {
  return (
    <Dialog {...basics} height={formHeight(fields)} hints={formHints(fields)}>
      <Form fields={fields} width={NARROW_WIDTH} submit={submit} />
    </Dialog>
  );
}

/** Enter goes on to the next field that has no value yet, and submits when there is none. */
function Form({ fields, width, submit }: Props) {
  const [values, setValues] = useState<Partial<Record<string, string>>>({});
  const [index, setIndex] = useState(0);
  const valueOf = ({ name, initial, among }: Field) => values[name] ?? initial ?? among?.[0];
  const answer: Answers = (wanted) => fields.filter(({ name }) => name === wanted).map(valueOf)[0] ?? '';
  const set = (name: string, value: string) => setValues({ ...values, [name]: value });
  const field = fields[index];
  const change = (step: number) => field?.among && set(field.name, cycled(field.among, answer(field.name), step));

  useKeys({
    'up shift-tab': () => setIndex((index + fields.length - 1) % fields.length),
    'down tab': () => setIndex((index + 1) % fields.length),
    left: () => change(-1),
    'right space': () => change(1),
    enter: () => {
      const open = fields.findIndex((later, at) => at > index && !valueOf(later) && later.initial === undefined);
      if (open < 0) submit(answer);
      else setIndex(open);
    },
  });

  return (
    <>
      {fields.map(({ name, label = wordsOf(name), among, secret, initial }, at) => {
        const [value, isCurrent] = [answer(name), at === index];
        const text = among ? choiceLabel(value) : secret ? '•'.repeat(charactersOf(value).length) : value;
        return (
          <Box key={name} flexShrink={0} width={width}>
            <Lines
              width={LABEL_WIDTH}
              lines={[isCurrent ? [styled('> ', 'bold', 'cyan'), bold(label)] : `  ${label}`]}
            />
            {isCurrent && !among ? (
              <Input
                value={value}
                secret={secret}
                suggested={value === initial}
                onChange={(typed) => set(name, typed)}
              />
            ) : (
              <Lines width={width - LABEL_WIDTH} lines={[isCurrent ? bold(`< ${text} >`) : text]} />
            )}
          </Box>
        );
      })}
      <Lines
        lines={[
          '',
          ...wrapped(field?.help ?? '', width)
            .slice(0, HELP_ROWS)
            .map(dim),
        ]}
      />
    </>
  );
}
