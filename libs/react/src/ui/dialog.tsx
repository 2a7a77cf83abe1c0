import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './button';

interface DialogProps {
  /** The button that opens it, and that gets the focus back. */
  trigger: ReactElement;
  title: string;
  description: string;
  /** A click beside it leaves it open, for what cannot be shown again. */
  persistent?: boolean;
  children: ReactNode | ((close: () => void) => ReactNode);
}

export function Dialog({ trigger, title, description, persistent, children }: DialogProps) {
  const [open, setOpen] = useState(false);
  return (
    <Radix.Root open={open} onOpenChange={setOpen}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Overlay
          className="fixed inset-0 z-40 grid place-items-center overflow-y-auto bg-binding/70 p-4"
          // The second half of a double click on the trigger lands here, and must not close the dialog.
          onMouseDown={({ target, currentTarget, detail }) =>
            target === currentTarget && detail < 2 && !persistent && setOpen(false)
          }
        >
          <Radix.Content
            className="relative grid w-full max-w-lg grid-cols-1 gap-4 rounded-lg border bg-surface p-5 shadow-2xl"
            onPointerDownOutside={(event) => event.preventDefault()}
          >
            <div className="pr-8">
              <Radix.Title className="font-display text-xl">{title}</Radix.Title>
              <Radix.Description className="mt-1 text-sm text-muted">{description}</Radix.Description>
            </div>
            {typeof children === 'function' ? children(() => setOpen(false)) : children}
            <Radix.Close asChild>
              <IconButton small icon={X} label="Close" className="absolute top-3 right-3" />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
