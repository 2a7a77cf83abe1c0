import { useQuery } from '../api/hooks';
import { graphql } from '../generated';

const SignInOptions = graphql(`
  query SignInOptions {
    signInOptions {
      passwords
      mail
      provider
    }
  }
`);

/** Until the server has answered, those of a site with no such setting. */
export function useSignInOptions() {
  const { data } = useQuery(SignInOptions, {}, { fixed: true });
  return data?.signInOptions ?? { passwords: true, mail: false, provider: null };
}
