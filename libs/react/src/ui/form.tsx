import type { ReactNode } from 'react';
import { Button } from './button';
import { ErrorNote } from './states';

interface FormProps {
  /** The label of its button. */
  submit: string;
  danger?: boolean;
  /** A mutation, whose progress and error the form shows. */
  status: { isPending: boolean; error: Error | null };
  /** `field` reads what was typed into the control of that name. */
  onSubmit: (field: (name: string) => string) => void;
  children?: ReactNode;
}

/** What was typed stays in place when the server refuses it. */
export function Form({ submit, danger, status, onSubmit, children }: FormProps) {
  return (
    <form
      method="post"
      className="grid gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => {
          const value = data.get(name);
          return typeof value === 'string' ? value : '';
        });
      }}
    >
      {children}
      {status.error && <ErrorNote error={status.error} />}
      <Button type="submit" tone={danger ? 'danger' : 'primary'} busy={status.isPending}>
        {submit}
      </Button>
    </form>
  );
}
