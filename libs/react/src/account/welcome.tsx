import { Zap } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Register } from 'rollbook/client';
import { storedToken } from '../api/client';
import { useMutation } from '../api/hooks';
import { useSession } from '../api/session';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/field';
import { Form } from '../ui/form';
import { ErrorNote } from '../ui/states';
import { Tabs } from '../ui/tabs';
import { useEnterAsGuest, useHasGuest } from './guest';
import { LogInForm } from './log-in-form';

interface WelcomeProps {
  /** Runs once the visitor is logged in. */
  onEnter?: () => void;
}

/** The three ways in: as a guest, by registering, and by logging in. */
export function Welcome({ onEnter }: WelcomeProps) {
  const tabs = [
    { id: 'register', label: 'Make an account', content: <RegisterForm onEnter={onEnter} /> },
    { id: 'log-in', label: 'I have one', content: <LogInForm onEnter={onEnter} /> },
  ];
  return (
    <div className="grid grid-cols-1 gap-3">
      <GuestButton onEnter={onEnter} />
      <Tabs
        label="Account"
        tabs={tabs.map((tab) => ({ ...tab, content: <div className="pt-4">{tab.content}</div> }))}
      />
    </div>
  );
}

export function GuestButton({ onEnter }: WelcomeProps) {
  const { mutate, isPending, error } = useEnterAsGuest(onEnter);
  const returning = useHasGuest() && !isPending && !error;
  return (
    <div className="grid gap-1.5">
      <Button tone="primary" icon={Zap} busy={isPending} onClick={() => mutate()}>
        {returning ? 'Go on as the same guest' : 'Play as a guest'}
      </Button>
      <p className="text-center text-xs text-muted">Nothing to type. This browser remembers you.</p>
      {error && <ErrorNote error={error} />}
    </div>
  );
}

function RegisterForm({ onEnter }: WelcomeProps) {
  const register = useMutation(Register, {
    refresh: false,
    onSuccess({ register: { token } }) {
      storedToken.set(token);
      onEnter?.();
    },
  });
  return (
    <Form
      submit="Register"
      status={register}
      onSubmit={(field) =>
        register.mutate({ email: field('email'), password: field('password'), name: field('name').trim() || null })
      }
    >
      <TextField
        label="Name"
        name="name"
        autoComplete="nickname"
        hint="What others see. Leave it empty to be given one."
      />
      <TextField label="Email" name="email" inputMode="email" autoCapitalize="none" autoComplete="username" required />
      <TextField
        label="Password"
        name="password"
        type="password"
        autoComplete="new-password"
        hint="At least 8 characters."
        required
      />
    </Form>
  );
}

/** A button for something that needs an account. A stranger is welcomed first, and then it is done. */
export function AccountButton({ run, ...button }: ComponentProps<typeof Button> & { run?: () => void }) {
  const { token } = useSession();
  if (token) return <Button {...button} onClick={run} />;
  return (
    <Dialog trigger={<Button {...button} />} title="Who is playing?" description="A guest’s matches are saved too.">
      <Welcome onEnter={run} />
    </Dialog>
  );
}

/** Shows its children once the visitor is logged in. */
export function WithAccount({ children }: { children: ReactNode }) {
  return useSession().token === null ? <Welcome /> : children;
}
