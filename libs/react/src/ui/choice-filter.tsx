import { Select } from './field';
import { useChoice } from '../navigation/url-state';
import { wordsOf } from 'rollbook/engine';

/** A filter on a code, such as a status. Read it with `useChoice(name, values)`. */
export function ChoiceFilter({ name, label, values }: { name: string; label: string; values: readonly string[] }) {
  const [chosen, choose] = useChoice(name, values);
  const choices = [{ value: null, label: 'Any' }, ...values.map((value) => ({ value, label: wordsOf(value) }))];
  return <Select label={label} choices={choices} value={chosen} onChange={choose} />;
}
