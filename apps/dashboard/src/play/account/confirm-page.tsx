import { LogInForm } from '@rollbook/react/account/log-in-form';
import { useMutation, useQuery, useRefresh } from '@rollbook/react/api/hooks';
import { ButtonLink } from '@rollbook/react/ui/button';
import { Form } from '@rollbook/react/ui/form';
import { Notice } from '@rollbook/react/ui/notice';
import { Loaded } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import { Arrival, LinkEnded, useMailedLink } from './arrival';
import { Unconfirmed } from './email-panel';
import { MyAccount } from './my-account';

const ConfirmEmail = graphql(`
  mutation ConfirmEmail($token: String!) {
    confirmEmail(token: $token)
  }
`);

export function ConfirmPage() {
  const { token, query } = useMailedLink();
  const refresh = useRefresh();
  const confirm = useMutation(ConfirmEmail);
  return (
    <Arrival title="Confirm your address">
      {confirm.isSuccess && confirm.variables.token === token ? (
        <>
          <Notice text="Your address is confirmed." />
          <ButtonLink tone="primary" href="/play/">
            Go and play
          </ButtonLink>
        </>
      ) : (
        <Loaded query={query}>
          {({ mailedLink: link }) =>
            link ? (
              <Form
                submit="Confirm"
                status={confirm}
                onSubmit={() => confirm.mutate({ token }, { onError: () => void refresh() })}
              >
                <p className="text-sm wrap-anywhere">
                  The player <bdi className="font-medium">{link.name}</bdi> gave the address{' '}
                  <bdi className="font-medium">{link.email}</bdi>. Confirm it only if that player is you.
                </p>
              </Form>
            ) : (
              <>
                <LinkEnded />
                <AskAgain />
              </>
            )
          }
        </Loaded>
      )}
    </Arrival>
  );
}

function AskAgain() {
  return (
    <Loaded query={useQuery(MyAccount, {})}>
      {({ me }) => {
        if (me?.emailConfirmed) return <Notice text={`${me.email} is confirmed already.`} />;
        if (me?.email && !me.guest) return <Unconfirmed email={me.email} />;
        return (
          <>
            <p className="text-sm">Log in to ask for a new link.</p>
            <LogInForm />
          </>
        );
      }}
    </Loaded>
  );
}
