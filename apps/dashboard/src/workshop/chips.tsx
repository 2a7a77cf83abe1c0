import { ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';

interface ChipsProps {
  label: string;
  choices: readonly { value: string; content: ReactNode }[];
  value: string;
  onChange: (value: string) => void;
}

/** A choice among as many as a game has seats, so it wraps. */
export function Chips({ label, choices, value, onChange }: ChipsProps) {
  return (
    <ToggleGroup.Root
      type="single"
      aria-label={label}
      value={value}
      onValueChange={(chosen) => chosen && onChange(chosen)}
      className="flex flex-wrap gap-1"
    >
      {choices.map((choice) => (
        <ToggleGroup.Item
          key={choice.value}
          value={choice.value}
          className="flex h-7 max-w-44 items-center gap-1.5 rounded-full border bg-surface px-2.5 text-xs font-medium hover:border-edge aria-checked:border-ink aria-checked:bg-ink aria-checked:text-paper"
        >
          {choice.content}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
