import { graphql } from '../../generated';
import type { MyAccountQuery } from '../../generated/graphql';

export const MyAccount = graphql(`
  query MyAccount {
    me {
      id
      name
      email
      emailConfirmed
      guest
      role
      hasPassword
      identities {
        id
        issuer
        linkedAt
      }
    }
  }
`);

export type MyAccount = NonNullable<MyAccountQuery['me']>;
