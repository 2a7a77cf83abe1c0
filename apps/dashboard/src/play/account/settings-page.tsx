import { useState } from 'react';
import { GuestRegistration, WHY_REGISTER } from '@rollbook/react/account/register-form';
import { useSignInOptions } from '@rollbook/react/account/sign-in-options';
import { Welcome } from '@rollbook/react/account/welcome';
import { useMutation, useQuery } from '@rollbook/react/api/hooks';
import { TextField } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';
import { Notice } from '@rollbook/react/ui/notice';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import { BlockedPlayers } from '../inbox/blocking';
import { MailChoice } from '../inbox/mail-choice';
import { ApiTokens } from './api-tokens';
import { DataPanel } from './data-panel';
import { EmailPanel } from './email-panel';
import { IdentitiesPanel } from './identities-panel';
import { MyAccount } from './my-account';
import { PasswordPanel } from './password-panel';

const ChangeName = graphql(`
  mutation ChangeMyName($name: String!, $commandId: ID) {
    changeName(name: $name, commandId: $commandId) {
      name
    }
  }
`);

export function SettingsPage() {
  const query = useQuery(MyAccount, {});
  const [erased, setErased] = useState(false);
  const known = query.data?.me;
  return (
    <Page title="Settings" lead={known?.guest ? 'You are playing as a guest.' : known?.email}>
      <Loaded query={query}>
        {({ me }) => (
          <div className="grid max-w-4xl grid-cols-1 items-start gap-4 md:grid-cols-2">
            {me ? (
              <>
                <div className="grid grid-cols-1 gap-4">
                  <NameForm name={me.name} />
                  <WaysIn account={me} />
                </div>
                <div className="grid grid-cols-1 gap-4">
                  <MailChoice />
                  <BlockedPlayers />
                  <ApiTokens />
                  <DataPanel account={me} onErased={() => setErased(true)} />
                </div>
              </>
            ) : (
              <div className="grid grid-cols-1 gap-4">
                {erased && <Notice text="Your account is erased." />}
                <Panel>
                  <Welcome onEnter={() => setErased(false)} />
                </Panel>
              </div>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function WaysIn({ account }: { account: MyAccount }) {
  const { passwords } = useSignInOptions();
  if (account.guest) {
    return (
      <Panel title="Keep this account">
        <p className="mb-4 text-sm text-muted">{WHY_REGISTER}</p>
        <GuestRegistration />
      </Panel>
    );
  }
  return (
    <>
      <EmailPanel account={account} />
      {account.email && (passwords || account.role === 'ADMIN') && <PasswordPanel account={account} />}
      <IdentitiesPanel account={account} />
    </>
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
