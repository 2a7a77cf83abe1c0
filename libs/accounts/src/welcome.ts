import type { ApiRequest } from '@rollbook/api';
import type { Profiles } from './profiles';
import type { SignedIn } from './tokens';

/** The answer of a mutation that signs in. The account is read only if it is asked for, so it needs no read model. */
export function welcome(request: ApiRequest, profiles: Profiles, { token, caller }: SignedIn) {
  request.signIn(caller);
  return {
    token,
    get account() {
      return profiles.get(caller.id);
    },
  };
}
