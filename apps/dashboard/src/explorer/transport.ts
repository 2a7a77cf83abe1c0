import { createTransport, type Transport } from '@graphiql/toolkit';
import { createClient } from 'graphql-ws';
import { api } from '@rollbook/react/api/client';

/** Does not use our client: an explorer should show just what the server answers, and retry nothing. */
export function transportFor(token: string | null): Transport {
  const { url } = api();
  return createTransport({
    url,
    supportedMethods: ['POST'],
    enableIncrementalDelivery: false,
    headers: token === null ? {} : { authorization: `Bearer ${token}` },
    subscriptionClient: createClient({ url: url.replace(/^http/, 'ws'), connectionParams: { token } }),
  });
}
