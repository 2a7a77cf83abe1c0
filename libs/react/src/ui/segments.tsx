import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';

interface SegmentsProps<Value> {
  label: string;
  choices: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A choice among a few, all on show. */
export function Segments<Value extends string | number>({ label, choices, value, onChange }: SegmentsProps<Value>) {
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={label}
      value={String(value)}
      onValueChange={(text) => {
        const chosen = choices.find((choice) => String(choice.value) === text);
        if (chosen) onChange(chosen.value);
      }}
      className="inline-flex divide-x divide-edge/60 overflow-hidden rounded-md border border-edge/60"
    >
      {choices.map((choice) => (
        <ToggleGroup.Item
          key={choice.value}
          value={String(choice.value)}
          disabled={choice.disabled}
          className="h-10 min-w-10 shrink-0 px-1.5 text-xs sm:px-3 sm:text-sm font-medium whitespace-nowrap -outline-offset-2 hover:bg-sunken disabled:opacity-50 aria-checked:bg-ink aria-checked:text-paper"
        >
          {choice.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
