import { useId, type ComponentProps, type ReactNode } from 'react';
import { classes } from './classes';

const CONTROL = 'w-full rounded-md border border-edge bg-surface px-3 text-base placeholder:text-muted sm:text-sm';

interface Labelling {
  label: string;
  /** Leaves the label to screen readers, where the control explains itself. */
  hideLabel?: boolean;
  hint?: string;
  className?: string;
}

type Wiring = { id: string; 'aria-describedby'?: string };

function Labelled({
  label,
  hideLabel,
  hint,
  className,
  children,
}: Labelling & { children: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  return (
    <div className={classes('grid content-start gap-1', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'caption'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hideLabel, hint, className, ...input }: Labelling & ComponentProps<'input'>) {
  return (
    <Labelled {...{ label, hint, className }}>
      {(wiring) => <input className={classes(CONTROL, 'h-10')} {...wiring} {...input} />}
    </Labelled>
  );
}

export function TextArea({ label, hideLabel, hint, className, ...area }: Labelling & ComponentProps<'textarea'>) {
  return (
    <Labelled {...{ label, hint, className }}>
      {(wiring) => <textarea rows={3} className={classes(CONTROL, 'py-2')} {...wiring} {...area} />}
    </Labelled>
  );
}

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
}

interface SelectProps<Value> extends Labelling {
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number | null>({
  choices,
  value,
  onChange,
  ...labelling
}: SelectProps<Value>) {
  return (
    <Labelled {...labelling}>
      {(wiring) => (
        <select
          {...wiring}
          className={classes(CONTROL, 'h-10')}
          value={value ?? ''}
          onChange={({ target }) => {
            const chosen = choices[target.selectedIndex];
            if (chosen) onChange(chosen.value);
          }}
        >
          {choices.map((choice) => (
            <option key={choice.value ?? ''} value={choice.value ?? ''}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function Checkbox({ label, ...input }: { label: string } & ComponentProps<'input'>) {
  return (
    <label className="flex min-h-8 items-center gap-2 text-sm">
      <input type="checkbox" className="size-4" {...input} />
      {label}
    </label>
  );
}
