import { useVisitProvider } from '@rollbook/react/account/oidc';
import { useSignInOptions } from '@rollbook/react/account/sign-in-options';
import { useMutation } from '@rollbook/react/api/hooks';
import { Button } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Panel } from '@rollbook/react/ui/panel';
import { TimeAgo } from '@rollbook/react/ui/time';
import { graphql } from '../../generated';
import type { MyAccount } from './my-account';
import { OwnerForm } from './owner-form';

const UnlinkIdentity = graphql(`
  mutation UnlinkIdentity($id: ID!, $password: String, $commandId: ID) {
    unlinkIdentity(id: $id, password: $password, commandId: $commandId) {
      id
    }
  }
`);

export function IdentitiesPanel({ account }: { account: MyAccount }) {
  const { provider } = useSignInOptions();
  const identities = account.identities ?? [];
  if (provider === null && identities.length === 0) return null;
  return (
    <Panel title="Linked sign-ins">
      <div className="grid grid-cols-1 gap-4 text-sm">
        {identities.map(({ id, issuer, linkedAt }) => (
          <div key={id} className="flex items-center gap-3">
            <span className="min-w-0 grow font-medium wrap-anywhere">{new URL(issuer).host}</span>
            <TimeAgo at={linkedAt} />
            <Unlink account={account} id={id} />
          </div>
        ))}
        {identities.length === 0 && <p className="text-muted">Link {provider}, and it signs you in to this account.</p>}
        {provider !== null && <Link account={account} provider={provider} />}
      </div>
    </Panel>
  );
}

function Link({ account, provider }: { account: MyAccount; provider: string }) {
  const visit = useVisitProvider('link');
  return (
    <Dialog
      trigger={<Button>Link a sign-in</Button>}
      title={`Link ${provider}`}
      description={`Whoever is signed in at ${provider} in this browser can then sign in to this account.`}
    >
      <OwnerForm account={account} submit="Go on" status={visit} onSubmit={(password) => visit.mutate(password)} />
    </Dialog>
  );
}

function Unlink({ account, id }: { account: MyAccount; id: string }) {
  const unlink = useMutation(UnlinkIdentity);
  return (
    <Dialog
      trigger={
        <Button small tone="danger">
          Unlink
        </Button>
      }
      title="Unlink this sign-in?"
      description="It will no longer lead to this account."
    >
      <OwnerForm
        danger
        account={account}
        submit="Unlink it"
        status={unlink}
        onSubmit={(password) => unlink.mutate({ id, password })}
      />
    </Dialog>
  );
}
