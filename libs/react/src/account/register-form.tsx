import { useSession } from '../api/session';
import { Checkbox, TextField } from '../ui/field';
import { Form } from '../ui/form';
import { useHasGuest, useRegister } from './guest';
import { ProviderButton } from './oidc';
import { useSignInOptions } from './sign-in-options';

export const WHY_REGISTER =
  'Only this browser knows you. Register to keep your matches and ratings, and to play anywhere.';

/** For a guest who is signed in. */
export function GuestRegistration() {
  const { passwords } = useSignInOptions();
  return (
    <div className="grid grid-cols-1 gap-4">
      <ProviderButton registers />
      {passwords && <RegisterForm />}
    </div>
  );
}

export function RegisterForm({ onEnter }: { onEnter?: () => void }) {
  const { account, token } = useSession();
  const hasGuest = useHasGuest();
  const register = useRegister(onEnter);
  return (
    <Form
      submit="Register"
      status={register}
      onSubmit={(field) =>
        register.mutate({
          email: field('email'),
          password: field('password'),
          name: field('name').trim() || null,
          asKeptGuest: field('guest') === 'on',
        })
      }
    >
      <TextField
        label="Name"
        name="name"
        autoComplete="nickname"
        hint={`What others see. Leave it empty to ${account ? `stay ${account.name}` : 'be given one'}.`}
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
      {hasGuest && token === null && (
        <Checkbox label="Keep what I played here as a guest" name="guest" defaultChecked />
      )}
    </Form>
  );
}
