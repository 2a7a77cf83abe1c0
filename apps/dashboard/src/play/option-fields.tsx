import { choiceLabel, z, wordsOf } from 'rollbook/engine';
import { useState } from 'react';
import type { HostedGame } from '../games/hosted-games';
import { Checkbox, Select, TextField } from '@rollbook/react/ui/field';

const optionSchema = z.object({
  type: z.unknown().optional(),
  enum: z.array(z.string()).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  default: z.unknown().optional(),
  description: z.string().optional(),
});
const optionsSchema = z.object({ properties: z.record(z.string(), optionSchema) });

export type Options = Readonly<Record<string, unknown>>;

export function optionsIn(jsonSchema: unknown) {
  return Object.entries(optionsSchema.safeParse(jsonSchema).data?.properties ?? {});
}

interface OptionFieldsProps {
  game: Pick<HostedGame, 'id' | 'optionsSchema'>;
  /** The fields to show. Default: all of the game's. */
  fields?: ReturnType<typeof optionsIn>;
  /** Those that have been changed. The server fills in the rest. */
  options: Options;
  onChange: (options: Options) => void;
}

/** Any game's options, from their JSON Schema. */
export function OptionFields({ game, fields = optionsIn(game.optionsSchema), options, onChange }: OptionFieldsProps) {
  return fields.map(([name, option]) => (
    <OptionField
      key={`${game.id} ${name}`}
      label={wordsOf(name)}
      option={option}
      value={options[name] ?? option.default}
      set={(value) => onChange({ ...options, [name]: value })}
    />
  ));
}

interface OptionFieldProps {
  label: string;
  option: z.infer<typeof optionSchema>;
  value: unknown;
  set: (value: unknown) => void;
}

function OptionField({ label, option, value, set }: OptionFieldProps) {
  const { type, description: hint, minimum, maximum } = option;
  const [typed] = useState(typeof value === 'string' ? value : JSON.stringify(value));
  if (option.enum) {
    const choices = option.enum.map((code) => ({ value: code, label: choiceLabel(code) }));
    return <Select {...{ label, hint, choices }} value={String(value)} onChange={set} />;
  }
  if (type === 'boolean') {
    return (
      <div>
        <Checkbox label={label} checked={value === true} onChange={({ target }) => set(target.checked)} />
        <p className="text-xs text-muted">{hint}</p>
      </div>
    );
  }
  const numeric = type === 'integer' || type === 'number';
  return (
    <TextField
      {...{ label, hint }}
      {...(numeric && { type: 'number', min: minimum, max: maximum, step: type === 'integer' ? 1 : 'any' })}
      defaultValue={typed}
      onChange={({ target }) => set(type === 'string' ? target.value : jsonIn(target.value))}
    />
  );
}

/** What is not JSON goes as it is, for the server to refuse in the game's own words. */
function jsonIn(text: string): unknown {
  if (text.trim() === '') return undefined;
  if (Number.isFinite(Number(text))) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
