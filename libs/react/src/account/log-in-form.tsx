import { useLogIn } from '../api/session';
import { TextField } from '../ui/field';
import { Form } from '../ui/form';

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
