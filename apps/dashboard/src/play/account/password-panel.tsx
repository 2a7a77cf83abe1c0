import { forgetGuest, useKeptPassword } from '@rollbook/react/account/guest';
import { useMutation } from '@rollbook/react/api/hooks';
import { TextField } from '@rollbook/react/ui/field';
import { Notice } from '@rollbook/react/ui/notice';
import { Panel } from '@rollbook/react/ui/panel';
import { graphql } from '../../generated';
import type { MyAccount } from './my-account';
import { OwnerForm } from './owner-form';

const ChangePassword = graphql(`
  mutation ChangeMyPassword($currentPassword: String, $newPassword: String!, $commandId: ID) {
    changePassword(currentPassword: $currentPassword, newPassword: $newPassword, commandId: $commandId)
  }
`);

export function PasswordPanel({ account }: { account: MyAccount }) {
  const kept = useKeptPassword(account.email);
  const change = useMutation(ChangePassword, { onSuccess: () => kept && forgetGuest() });
  return (
    <Panel title="Your password">
      {change.isSuccess ? (
        <Notice text="The password is changed, and you are logged out everywhere else." />
      ) : (
        <OwnerForm
          account={account}
          passwordLabel="Current password"
          submit={kept || !account.hasPassword ? 'Set the password' : 'Change the password'}
          status={change}
          onSubmit={(currentPassword, field) => change.mutate({ currentPassword, newPassword: field('new') })}
        >
          <TextField
            label="New password"
            name="new"
            type="password"
            autoComplete="new-password"
            hint={
              kept ? 'Only this browser knows you. With a password of your own, you can log in anywhere.' : undefined
            }
            required
          />
        </OwnerForm>
      )}
    </Panel>
  );
}
