import type { ReactNode } from 'react';
import type { Document } from 'rollbook/client';
import { useMutation } from '../api/hooks';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/field';
import { Form } from '../ui/form';

interface ActionProps<Result, Variables> {
  /** Of the button that opens the question, and of the one that confirms it. */
  label: string;
  title: string;
  /** What will happen, and whether it can be undone. */
  description: string;
  danger?: boolean;
  document: Document<Result, Variables>;
  variables: (reason: string, field: (name: string) => string) => NoInfer<Variables>;
  onDone?: (result: NoInfer<Result>) => void;
  /** For an answer that the admin must read. A click beside the dialog then leaves it open. Without it, success closes it. */
  outcome?: (result: NoInfer<Result>) => ReactNode;
  /** The fields that come before the reason. */
  children?: ReactNode;
}

/** A button for an admin's mutation. It asks for a confirmation and for a reason, which goes into the audit. */
export function AdminAction<Result, Variables extends object>(action: ActionProps<Result, Variables>) {
  const trigger = (
    <Button small tone={action.danger ? 'danger' : 'plain'} className="whitespace-nowrap">
      {action.label}
    </Button>
  );
  return (
    <Dialog
      trigger={trigger}
      title={action.title}
      description={action.description}
      persistent={action.outcome !== undefined}
    >
      {(close) => <Question {...action} close={close} />}
    </Dialog>
  );
}

function Question<Result, Variables extends object>(props: ActionProps<Result, Variables> & { close: () => void }) {
  const { label, danger, document, variables, onDone, outcome, close, children } = props;
  const mutation = useMutation(document, {
    onSuccess(result) {
      onDone?.(result);
      if (!outcome) close();
    },
  });
  if (outcome && mutation.isSuccess)
    return (
      <>
        <div role="status">{outcome(mutation.data)}</div>
        <Button tone="primary" onClick={close}>
          Done
        </Button>
      </>
    );
  return (
    <Form
      submit={label}
      danger={danger}
      status={mutation}
      onSubmit={(field) => mutation.mutate(variables(field('reason'), field))}
    >
      {children}
      <TextField label="Reason" name="reason" hint="It is kept in the audit." autoComplete="off" required />
    </Form>
  );
}

export function Actions({ children }: { children: ReactNode }) {
  return <div className="flex items-center flex-wrap gap-1.5 lg:justify-end xl:flex-nowrap">{children}</div>;
}
