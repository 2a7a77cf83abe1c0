import { TextField } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';
import { useLogIn } from '@rollbook/react/api/session';

export function LogInForm({ onEnter }: { onEnter?: () => void }) {
  const logIn = useLogIn(onEnter);
  return (
    <Form
      submit="Log in"
      status={logIn}
      onSubmit={(field) => logIn.mutate({ email: field('email'), password: field('password') })}
    >
      <TextField label="Email" name="email" inputMode="email" autoCapitalize="none" autoComplete="username" required />
      <TextField label="Password" name="password" type="password" autoComplete="current-password" required />
    </Form>
  );
}
