import { ResetRequestForm } from '@rollbook/react/account/reset-request-form';
import { useSignInOptions } from '@rollbook/react/account/sign-in-options';
import { storedToken } from '@rollbook/react/api/client';
import { useMutation, useRefresh } from '@rollbook/react/api/hooks';
import { ButtonLink } from '@rollbook/react/ui/button';
import { TextField } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';
import { Notice } from '@rollbook/react/ui/notice';
import { Loaded } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import { Arrival, LinkEnded, useMailedLink } from './arrival';

const CompleteReset = graphql(`
  mutation CompletePasswordReset($token: String!, $password: String!) {
    completePasswordReset(token: $token, password: $password) {
      token
    }
  }
`);

export function ResetPage() {
  const { token, query } = useMailedLink();
  const { mail, passwords } = useSignInOptions();
  const refresh = useRefresh();
  const reset = useMutation(CompleteReset, {
    refresh: false,
    onSuccess: ({ completePasswordReset }) => storedToken.set(completePasswordReset.token),
  });
  return (
    <Arrival title="Choose a new password">
      {reset.isSuccess && reset.variables.token === token ? (
        <>
          <Notice text="The password is set. You are logged in here, and logged out everywhere else." />
          <ButtonLink tone="primary" href="/play/">
            Go and play
          </ButtonLink>
        </>
      ) : (
        <Loaded query={query}>
          {({ mailedLink: link }) =>
            link ? (
              <Form
                submit="Set the password"
                status={reset}
                onSubmit={(field) =>
                  reset.mutate({ token, password: field('password') }, { onError: () => void refresh() })
                }
              >
                <TextField readOnly label="Email" autoComplete="username" value={link.email} />
                <TextField
                  label="New password"
                  name="password"
                  type="password"
                  autoComplete="new-password"
                  hint="At least 8 characters. This ends all other log-ins and API tokens."
                  required
                />
              </Form>
            ) : (
              <>
                <LinkEnded />
                {mail && passwords && <ResetRequestForm />}
              </>
            )
          }
        </Loaded>
      )}
    </Arrival>
  );
}
