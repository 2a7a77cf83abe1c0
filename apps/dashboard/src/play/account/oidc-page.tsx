import { useEffect, useRef, useState } from 'react';
import { forgetGuest } from '@rollbook/react/account/guest';
import { ProviderButton, readVisit, storedVisit, type Visit } from '@rollbook/react/account/oidc';
import { api, hasReason, storedToken } from '@rollbook/react/api/client';
import { ButtonLink } from '@rollbook/react/ui/button';
import { ErrorNote, Loading } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import { Arrival } from './arrival';

const CompleteSignIn = graphql(`
  mutation CompleteOidcSignIn($secret: String!, $response: String!) {
    completeOidcSignIn(secret: $secret, response: $response) {
      token
    }
  }
`);

const CompleteLink = graphql(`
  mutation CompleteOidcLink($secret: String!, $response: String!) {
    completeOidcLink(secret: $secret, response: $response) {
      id
    }
  }
`);

async function complete(visit: Visit | undefined, response: string): Promise<void> {
  if (!visit) throw new Error('This sign-in did not begin in this browser, or is over.');
  const variables = { secret: visit.secret, response };
  if (visit.purpose === 'sign-in') {
    storedToken.set((await api().request(CompleteSignIn, variables)).completeOidcSignIn.token);
  } else await api().request(CompleteLink, variables);
  if (visit.purpose === 'register') forgetGuest();
  storedVisit.set(null);
  location.replace(visit.from);
}

/** Where the identity provider sends the browser back. */
export function OidcPage() {
  const [failure, setFailure] = useState<{ error: Error; visit: Visit | undefined }>();
  // A code works once, and React may run an effect twice.
  const begun = useRef(false);
  useEffect(() => {
    if (begun.current) return;
    begun.current = true;
    const visit = readVisit();
    complete(visit, location.search).catch((error: unknown) =>
      setFailure({ visit, error: error instanceof Error ? error : new Error(String(error)) }),
    );
  }, []);
  if (!failure) {
    return (
      <Arrival title="Signing in">
        <Loading label="Checking who you are" />
      </Arrival>
    );
  }
  const { error, visit: { purpose, from } = { purpose: 'sign-in', from: '/play/' } } = failure;
  return (
    <Arrival title={purpose === 'sign-in' ? 'You are not signed in' : 'Nothing was linked'}>
      <ErrorNote error={error} />
      {(purpose === 'sign-in' || hasReason(error, 'IDENTITY_TAKEN')) && <ProviderButton from={from} />}
      <ButtonLink href={from}>Go back</ButtonLink>
    </Arrival>
  );
}
