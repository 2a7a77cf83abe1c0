import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import { useRef } from 'react';
import { Button } from './button';
import { TextField } from './field';

/** A text to take elsewhere. Over plain HTTP there is no clipboard, and it is then left selected. */
export function CopyField({ label, value, hint }: { label: string; value: string; hint?: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = useMutation({
    mutationFn: () => {
      field.current?.select();
      return navigator.clipboard.writeText(value);
    },
  });
  return (
    <div className="grid gap-1">
      <div className="flex items-end gap-2">
        <TextField ref={field} readOnly label={label} className="min-w-0 grow" value={value} />
        <Button icon={copy.isSuccess ? Check : Copy} onClick={() => copy.mutate()}>
          {copy.isSuccess ? 'Copied' : 'Copy'}
        </Button>
      </div>
      <p role="status" className="text-xs text-muted empty:hidden">
        {copy.isError ? 'This browser lets no page copy. Copy it from the field.' : hint}
      </p>
    </div>
  );
}
