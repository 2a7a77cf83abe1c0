import { useState } from 'react';
import { useLogIn } from '../api/session';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { Form } from '../ui/form';
import { ProviderButton } from './oidc';
import { ResetRequestForm } from './reset-request-form';
import { useSignInOptions } from './sign-in-options';

/** Every way into an account that exists. */
export function LogInForm() {
  const { passwords } = useSignInOptions();
  return (
    <div className="grid grid-cols-1 gap-4">
      <ProviderButton />
      {passwords ? (
        <PasswordLogIn />
      ) : (
        <details>
          <summary className="cursor-pointer py-1 text-sm text-muted">Admins can use a password</summary>
          <div className="pt-3">
            <PasswordLogIn />
          </div>
        </details>
      )}
    </div>
  );
}

export function PasswordLogIn({ onEnter }: { onEnter?: () => void }) {
  const { mail, passwords } = useSignInOptions();
  const [forgotten, setForgotten] = useState(false);
  const logIn = useLogIn(onEnter);
  return (
    <div className="grid grid-cols-1 gap-2">
      {forgotten ? (
        <ResetRequestForm autoFocus />
      ) : (
        <Form
          submit="Log in"
          status={logIn}
          onSubmit={(field) => logIn.mutate({ email: field('email'), password: field('password') })}
        >
          <TextField
            label="Email"
            name="email"
            inputMode="email"
            autoCapitalize="none"
            autoComplete="username"
            required
          />
          <TextField label="Password" name="password" type="password" autoComplete="current-password" required />
        </Form>
      )}
      {mail && passwords && (
        <Button small tone="quiet" onClick={() => setForgotten(!forgotten)}>
          {forgotten ? 'Back to logging in' : 'Forgot your password?'}
        </Button>
      )}
    </div>
  );
}
