import type { ComponentProps } from 'react';
import { useKeptPassword } from '@rollbook/react/account/guest';
import { ProviderButton } from '@rollbook/react/account/oidc';
import { useSignInOptions } from '@rollbook/react/account/sign-in-options';
import { hasReason } from '@rollbook/react/api/client';
import { TextField } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';
import type { MyAccount } from './my-account';

interface OwnerFormProps extends Omit<ComponentProps<typeof Form>, 'onSubmit'> {
  account: MyAccount;
  passwordLabel?: string;
  onSubmit: (password: string | null, field: (name: string) => string) => void;
}

/** A form that only the account's owner may send: it asks for the password, or for a fresh sign-in. */
export function OwnerForm({ account, passwordLabel = 'Password', onSubmit, children, ...form }: OwnerFormProps) {
  const kept = useKeptPassword(account.email);
  const { passwords } = useSignInOptions();
  return (
    <div className="grid grid-cols-1 gap-3">
      <Form {...form} onSubmit={(field) => onSubmit(kept?.password ?? (field('password') || null), field)}>
        {account.hasPassword && !account.guest && !kept && (
          <TextField
            label={passwordLabel}
            name="password"
            type="password"
            autoComplete="current-password"
            hint={passwords ? undefined : 'Not needed if you have just signed in.'}
            required={passwords}
          />
        )}
        {children}
      </Form>
      {hasReason(form.status.error, 'SIGN_IN_AGAIN') && <ProviderButton />}
    </div>
  );
}
