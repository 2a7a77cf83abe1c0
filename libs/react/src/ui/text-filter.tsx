import { useEffect, useEffectEvent, useState } from 'react';
import { useFilter } from '../navigation/url-state';
import { TextField } from './field';

const TYPING_MS = 250;

/** A search box, whose text goes into the URL once the typing pauses. Read it with `useFilter(name)`. */
export function TextFilter({ name, label, placeholder }: { name: string; label: string; placeholder: string }) {
  const [applied, apply] = useFilter(name);
  const [draft, setDraft] = useState<string | null>(null);
  const settle = useEffectEvent((text: string) => apply(text.trim()));
  useEffect(() => {
    if (draft === null) return undefined;
    const timer = setTimeout(() => settle(draft), TYPING_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <TextField
      type="search"
      className="w-60"
      label={label}
      placeholder={placeholder}
      value={draft ?? applied ?? ''}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={() => {
        if (draft !== null && draft.trim() !== (applied ?? '')) apply(draft.trim());
        setDraft(null);
      }}
    />
  );
}
