import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { z } from 'rollbook/engine';
import { api } from '../api/client';
import { useSession } from '../api/session';
import { Stored } from '../api/stored';
import { graphql } from '../generated';
import { Button } from '../ui/button';
import { ErrorNote } from '../ui/states';
import { useSignInOptions } from './sign-in-options';

const BeginSignIn = graphql(`
  mutation BeginOidcSignIn {
    visit: beginOidcSignIn {
      url
      secret
    }
  }
`);

const BeginLink = graphql(`
  mutation BeginOidcLink($password: String) {
    visit: beginOidcLink(password: $password) {
      url
      secret
    }
  }
`);

const visitSchema = z.object({
  purpose: z.enum(['sign-in', 'link', 'register']),
  secret: z.string(),
  from: z.string(),
});
export type Visit = z.infer<typeof visitSchema>;

/** The visit to the identity provider that this browser is on. Nothing of it comes from an address. */
export const storedVisit = new Stored('rollbook.oidc');

export const readVisit = () => visitSchema.safeParse(JSON.parse(storedVisit.get() ?? 'null')).data;

/** Leaves for the identity provider, to come back to `from` or else to this page. Its variable is the password. */
export function useVisitProvider(purpose: Visit['purpose'], from?: string) {
  return useMutation({
    gcTime: 0,
    async mutationFn(password: string | null) {
      const { visit } = await (purpose === 'sign-in'
        ? api().request(BeginSignIn)
        : api().request(BeginLink, { password }));
      storedVisit.set(JSON.stringify({ purpose, secret: visit.secret, from: from ?? location.href } satisfies Visit));
      location.assign(visit.url);
    },
  });
}

/** Nothing on a site with no identity provider. With `registers`, a guest who is signed in keeps its history. */
export function ProviderButton({ registers, from }: { registers?: boolean; from?: string }) {
  const { provider, passwords } = useSignInOptions();
  const { account } = useSession();
  const purpose = registers && account?.guest ? 'register' : 'sign-in';
  const { mutate, isPending, error } = useVisitProvider(purpose, from);
  if (provider === null) return null;
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <Button tone={passwords ? 'plain' : 'primary'} icon={KeyRound} busy={isPending} onClick={() => mutate(null)}>
        <span className="truncate">
          {purpose === 'register' ? 'Register' : 'Sign in'} with {provider}
        </span>
      </Button>
      {error && <ErrorNote error={error} />}
    </div>
  );
}
