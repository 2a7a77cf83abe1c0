import { useState } from 'react';
import { Select, type Choice } from './field';

/** A select that a form reads by its name. The first choice is the default. */
export function FormChoice(props: { name: string; label: string; choices: readonly Choice<string | number | null>[] }) {
  const { name, label, choices } = props;
  const [value, setValue] = useState(choices[0]?.value ?? null);
  return (
    <>
      <Select label={label} choices={choices} value={value} onChange={setValue} />
      <input type="hidden" name={name} value={value ?? ''} />
    </>
  );
}
