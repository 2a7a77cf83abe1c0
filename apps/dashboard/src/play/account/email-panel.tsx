import { useKeptPassword } from '@rollbook/react/account/guest';
import { useSignInOptions } from '@rollbook/react/account/sign-in-options';
import { useMutation } from '@rollbook/react/api/hooks';
import { Button } from '@rollbook/react/ui/button';
import { TextField } from '@rollbook/react/ui/field';
import { Notice } from '@rollbook/react/ui/notice';
import { Panel } from '@rollbook/react/ui/panel';
import { ErrorNote } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import type { MyAccount } from './my-account';
import { OwnerForm } from './owner-form';

const ChangeEmail = graphql(`
  mutation ChangeMyEmail($email: String!, $currentPassword: String, $commandId: ID) {
    changeEmail(email: $email, currentPassword: $currentPassword, commandId: $commandId) {
      email
    }
  }
`);

const RequestConfirmation = graphql(`
  mutation RequestEmailConfirmation {
    requestEmailConfirmation
  }
`);

export function EmailPanel({ account }: { account: MyAccount }) {
  const { email, emailConfirmed } = account;
  const { mail } = useSignInOptions();
  const kept = useKeptPassword(email);
  const change = useMutation(ChangeEmail, { onSuccess: ({ changeEmail }) => kept?.moveTo(changeEmail.email ?? '') });
  return (
    <Panel title="Your email">
      <div className="grid grid-cols-1 gap-4">
        {mail && email && !emailConfirmed && <Unconfirmed key={email} email={email} />}
        {change.data ? (
          <Notice text={`Your email is now ${change.data.changeEmail.email}.`} />
        ) : (
          <OwnerForm
            account={account}
            passwordLabel="Current password"
            submit={email ? 'Change the email' : 'Add the email'}
            status={change}
            onSubmit={(currentPassword, field) => change.mutate({ email: field('email'), currentPassword })}
          >
            <TextField label="New email" name="email" inputMode="email" autoComplete="email" required />
          </OwnerForm>
        )}
      </div>
    </Panel>
  );
}

export function Unconfirmed({ email }: { email: string }) {
  const request = useMutation(RequestConfirmation, { refresh: false });
  const text = request.isSuccess
    ? `A link is on its way to ${email}. It works for an hour.`
    : `${email} is not confirmed yet, so it gets no news of your matches. A link by mail confirms it.`;
  return (
    <>
      <Notice text={text}>
        <Button small busy={request.isPending} onClick={() => request.mutate({})}>
          Send a new link
        </Button>
      </Notice>
      {request.error && <ErrorNote error={request.error} />}
    </>
  );
}
