import { dequal } from 'dequal/lite';
import { useState, type ReactNode } from 'react';
import { actionLabel, numberedSeats, valueLabel, wordsOf, type SeatNames, type Tagged } from 'rollbook/engine';
import { Button } from '../ui/button';
import { repeats } from '../ui/click-guard';
import { Select, TextField } from '../ui/field';
import { ActionGroup, jsonOf, numbersText, type ActionField, type AnyAction } from './action-fields';

interface PromptProps<Action> {
  /** The question, such as "Your bid". */
  title: string;
  /** With none, the prompt is not shown. */
  actions: readonly Action[];
  onPick: (action: Action) => unknown;
  /** What an action's button shows. Default: its type and its fields. */
  label?: (action: Action) => ReactNode;
  /** Adds a button to back out, which Escape presses too. */
  onCancel?: () => void;
  /** Names the players in fields that hold a seat. */
  nameOf?: SeatNames;
  /** Lets the player type values that `actions` does not list. `schema` is the JSON Schema of the game's actions. */
  unlisted?: { schema: unknown; onPick: (action: AnyAction) => unknown };
  busy?: boolean;
}

/** Asks for one of some actions. A few of a type are buttons, and many are a form with a control for each field. */
export function Prompt<Action extends Tagged>(props: PromptProps<Action>) {
  const { title, actions, onCancel, busy } = props;
  if (actions.length === 0) return null;
  return (
    <div
      role="group"
      aria-label={title}
      aria-busy={busy}
      className="grid grid-cols-1 gap-2 rounded-lg border border-accent/60 bg-surface p-3 text-ink"
      onKeyDown={({ key }) => key === 'Escape' && onCancel?.()}
    >
      <p className="font-display text-lg leading-tight">{title}</p>
      <div className="flex flex-wrap items-end gap-2">
        {[...new Set(actions.map(({ type }) => type))].map((type) => (
          <Choice key={type} {...props} type={type} actions={actions.filter((action) => action.type === type)} />
        ))}
        {onCancel && (
          <Button tone="quiet" onClick={onCancel}>
            Cancel
          </Button>
        )}
      </div>
    </div>
  );
}

function Choice<Action extends Tagged>(props: PromptProps<Action> & { type: string }) {
  const { type, actions, onPick, label, nameOf = numberedSeats, unlisted } = props;
  const [typing, setTyping] = useState(false);
  const [entered, setEntered] = useState<Record<string, string>>({});
  const group = new ActionGroup(
    type,
    actions.map((action: Tagged) => ({ ...action })),
    unlisted?.schema,
  );

  function switchTo(typed: boolean) {
    setTyping(typed);
    setEntered({});
  }

  const toggle = group.needsTyping && (
    <Button tone="quiet" className="text-muted" onClick={() => switchTo(!typing)}>
      {typing ? 'Back to the list' : `${wordsOf(type)}: other…`}
    </Button>
  );

  if (group.fitsButtons && !(typing && toggle)) {
    return (
      <>
        {actions.map((action) => (
          <Button
            key={jsonOf(action)}
            {...repeats}
            className="h-auto! min-h-10 max-w-full py-1 wrap-anywhere"
            onClick={() => onPick(action)}
          >
            {label ? label(action) : actionLabel(action, nameOf, unlisted?.schema)}
          </Button>
        ))}
        {toggle}
      </>
    );
  }

  const { fields, action } = group.fill(entered, typing);
  const legal = actions.find((each) => dequal(each, action));
  return (
    <form
      aria-label={wordsOf(type)}
      className="flex max-w-full flex-wrap items-end gap-2 not-last:mr-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (legal) onPick(legal);
        else unlisted?.onPick(action);
      }}
    >
      {fields.map((field) => (
        <Control
          key={field.name}
          field={field}
          labelOf={(value) => valueLabel({ type, [field.name]: value }, nameOf, unlisted?.schema)}
          onChange={(text) => setEntered({ ...entered, [field.name]: text })}
        />
      ))}
      <Button type="submit" tone="primary" disabled={!legal && !unlisted}>
        {wordsOf(type)}
      </Button>
      {toggle}
    </form>
  );
}

interface ControlProps {
  field: ActionField;
  labelOf: (value: unknown) => string;
  onChange: (text: string) => void;
}

function Control({ field, labelOf, onChange }: ControlProps) {
  const { name, control, values, text } = field;
  if (control === 'select') {
    const choices = values.map((value) => ({ value: jsonOf(value), label: labelOf(value) }));
    return <Select label={wordsOf(name)} className="max-w-full" choices={choices} value={text} onChange={onChange} />;
  }
  const isNumber = control === 'number';
  return (
    <TextField
      label={isNumber ? `${wordsOf(name)} (${numbersText(field)})` : wordsOf(name)}
      className={isNumber ? 'max-w-full min-w-24 [&_input]:w-0 [&_input]:min-w-full' : 'w-48'}
      type={control}
      step={isNumber ? 'any' : undefined}
      placeholder={isNumber ? undefined : labelOf(values[0])}
      required
      autoComplete="off"
      value={text}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
