import type { ComponentProps } from 'react';
import { Dialog } from './dialog';
import { Form } from './form';

interface ConfirmDialogProps extends Omit<ComponentProps<typeof Dialog>, 'children'> {
  /** The label of the button that goes ahead. */
  confirm: string;
  /** The mutation that it starts. Without one the dialog closes at once, and the page shows what follows. */
  status?: ComponentProps<typeof Form>['status'];
  /** For a step that is taken in the ordinary course of things, such as a purchase. */
  harmless?: boolean;
  onConfirm: (close: () => void) => void;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ confirm, status, harmless, onConfirm, ...dialog }: ConfirmDialogProps) {
  return (
    <Dialog {...dialog}>
      {(close) => (
        <Form
          danger={!harmless}
          submit={confirm}
          status={status ?? { isPending: false, error: null }}
          onSubmit={() => {
            if (!status) close();
            onConfirm(close);
          }}
        />
      )}
    </Dialog>
  );
}
