import { useSyncExternalStore, type ReactNode } from 'react';
import { useQuery } from '@rollbook/react/api/hooks';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { ErrorNote } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';

const MailedLink = graphql(`
  query MailedLink($token: String!) {
    mailedLink(token: $token) {
      name
      email
    }
  }
`);

/** A page at which someone arrives from a mail or from the identity provider. */
export function Arrival({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="mx-auto mt-[6vh] w-full max-w-md">
      <Page title={title}>
        <Panel>
          <div className="grid grid-cols-1 gap-4">{children}</div>
        </Panel>
      </Page>
    </div>
  );
}

function watchFragment(changed: () => void) {
  window.addEventListener('hashchange', changed);
  return () => window.removeEventListener('hashchange', changed);
}

const readToken = () => new URLSearchParams(location.hash.slice(1)).get('token') ?? '';

/** The secret in the address, and whose link it is. Opening the page uses nothing up, since mail scanners do that too. */
export function useMailedLink() {
  const token = useSyncExternalStore(watchFragment, readToken, () => undefined);
  return { token: token ?? '', query: useQuery(MailedLink, { token: token ?? '' }, { enabled: token !== undefined }) };
}

export function LinkEnded() {
  return <ErrorNote error={new Error('This link has expired, has been used or is incomplete.')} />;
}
