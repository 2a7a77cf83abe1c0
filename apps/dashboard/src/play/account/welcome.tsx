import { Register } from '@rollbook/client';
import type { ComponentProps, ReactNode } from 'react';
import { storedToken } from '../../api/client';
import { useMutation } from '../../api/hooks';
import { LogInForm } from '../../session/log-in-form';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/field';
import { Form } from '../../ui/form';
import { Tabs } from '../../ui/tabs';

interface WelcomeProps {
  /** Runs once the visitor is logged in. */
  onEnter?: () => void;
}

/** Registering and logging in, side by side. */
export function Welcome({ onEnter }: WelcomeProps) {
  const tabs = [
    { id: 'register', label: 'I am new', content: <RegisterForm onEnter={onEnter} /> },
    { id: 'log-in', label: 'I have an account', content: <LogInForm onEnter={onEnter} /> },
  ];
  return (
    <Tabs label="Account" tabs={tabs.map((tab) => ({ ...tab, content: <div className="pt-4">{tab.content}</div> }))} />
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

/** A button for something that needs an account. A stranger registers or logs in, and then it is done. */
export function AccountButton({ run, ...button }: ComponentProps<typeof Button> & { run?: () => void }) {
  const { token } = useSession();
  if (token) return <Button {...button} onClick={run} />;
  return (
    <Dialog trigger={<Button {...button} />} title="Who is playing?" description="An account keeps your matches.">
      <Welcome onEnter={run} />
    </Dialog>
  );
}

/** Shows its children once the visitor has registered or logged in. */
export function WithAccount({ children }: { children: ReactNode }) {
  return useSession().token === null ? <Welcome /> : children;
}
