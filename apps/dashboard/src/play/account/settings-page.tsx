import { forgetGuest, keepGuest, useGuest } from '@rollbook/react/account/guest';
import { Welcome } from '@rollbook/react/account/welcome';
import { useMutation } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { TextField } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';
import { Notice } from '@rollbook/react/ui/notice';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import { ApiTokens } from './api-tokens';

const ChangeName = graphql(`
  mutation ChangeMyName($name: String!, $commandId: ID) {
    changeName(name: $name, commandId: $commandId) {
      name
    }
  }
`);

const ChangeEmail = graphql(`
  mutation ChangeMyEmail($email: String!, $currentPassword: String!, $commandId: ID) {
    changeEmail(email: $email, currentPassword: $currentPassword, commandId: $commandId) {
      email
    }
  }
`);

const ChangePassword = graphql(`
  mutation ChangeMyPassword($currentPassword: String!, $newPassword: String!, $commandId: ID) {
    changePassword(currentPassword: $currentPassword, newPassword: $newPassword, commandId: $commandId)
  }
`);

export function SettingsPage() {
  const { account, error, refetch } = useSession();
  return (
    <Page title="Settings" lead={account?.email}>
      <Loaded query={{ data: account, error, refetch }}>
        {(known) => (
          <div className="grid max-w-4xl items-start gap-4 md:grid-cols-2">
            {known ? (
              <>
                <NameForm name={known.name} />
                <EmailForm email={known.email} />
                <PasswordForm email={known.email} />
                <ApiTokens />
              </>
            ) : (
              <Panel>
                <Welcome />
              </Panel>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function NameForm({ name }: { name: string }) {
  const change = useMutation(ChangeName);
  return (
    <Panel title="Your name">
      <Form submit="Change the name" status={change} onSubmit={(field) => change.mutate({ name: field('name') })}>
        <TextField label="Name" name="name" defaultValue={name} autoComplete="nickname" required />
        {change.data && <Notice text={`You are now ${change.data.changeName.name}.`} />}
      </Form>
    </Panel>
  );
}

function EmailForm({ email }: { email: string | null | undefined }) {
  const guest = useGuest(email);
  const change = useMutation(ChangeEmail, {
    onSuccess: ({ changeEmail }) => guest && keepGuest({ ...guest, email: changeEmail.email ?? guest.email }),
  });
  return (
    <Panel title="Your email">
      {change.data ? (
        <Notice text={`You now log in as ${change.data.changeEmail.email}.`} />
      ) : (
        <Form
          submit="Change the email"
          status={change}
          onSubmit={(field) =>
            change.mutate({ email: field('email'), currentPassword: guest?.password ?? field('password') })
          }
        >
          <TextField label="New email" name="email" inputMode="email" autoComplete="email" required />
          {!guest && (
            <TextField label="Password" name="password" type="password" autoComplete="current-password" required />
          )}
        </Form>
      )}
    </Panel>
  );
}

function PasswordForm({ email }: { email: string | null | undefined }) {
  const guest = useGuest(email);
  const change = useMutation(ChangePassword, { onSuccess: () => guest && forgetGuest() });
  return (
    <Panel title="Your password">
      {change.isSuccess ? (
        <Notice text="The password is changed, and you are logged out everywhere else." />
      ) : (
        <Form
          submit={guest ? 'Set the password' : 'Change the password'}
          status={change}
          onSubmit={(field) =>
            change.mutate({ currentPassword: guest?.password ?? field('current'), newPassword: field('new') })
          }
        >
          {guest ? (
            <TextField
              readOnly
              label="Your log-in"
              autoComplete="username"
              value={guest.email}
              hint="Only this browser knows you. With a password of your own, you can log in anywhere under this address."
            />
          ) : (
            <TextField
              label="Current password"
              name="current"
              type="password"
              autoComplete="current-password"
              required
            />
          )}
          <TextField label="New password" name="new" type="password" autoComplete="new-password" required />
        </Form>
      )}
    </Panel>
  );
}
