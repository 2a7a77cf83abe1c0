import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterThisFile, until } from '@rollbook/harness';
import { Webhook } from 'standardwebhooks';

export const ALLOW_LOOPBACK = { ROLLBOOK_WEBHOOK_ALLOW: '127.0.0.1' };
export const CREATE = `mutation ($url: String!, $events: [String!]!) {
  createWebhook(url: $url, events: $events) { id secret }
}`;

/** Ways for a receiver to answer. */
export const accept = (response) => response.writeHead(204).end();
export const hangUp = (response) => response.socket.resetAndDestroy();
export const staySilent = () => undefined;

/** An operator's other system, on loopback. Set its `secret`, and change its `answer` at any time. */
export async function startReceiver(answer = accept) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ body, headers: request.headers, accepted: receiver.answer === accept });
    receiver.answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterThisFile(() => server.close().closeAllConnections());
  const { port } = server.address();
  const receiver = {
    port,
    url: `http://127.0.0.1:${port}/hooks`,
    secret: undefined,
    answer,
    requests,
    dropConnections: () => server.closeAllConnections(),
    /** Waits until it has accepted this many, checks their signatures, and gives them in the order of their ids. */
    async messages(count) {
      await until(() => requests.filter(({ accepted }) => accepted).length >= count);
      return requests
        .filter(({ accepted }) => accepted)
        .map(({ body, headers }) => ({
          id: headers['webhook-id'],
          ...new Webhook(receiver.secret).verify(body, headers),
        }))
        .sort((one, other) => one.id.localeCompare(other.id));
    },
  };
  return receiver;
}

/** Makes a webhook for a receiver, and gives its id. */
export async function subscribe(admin, receiver, events, url = receiver.url) {
  const { id, secret } = await admin.ask(CREATE, { url, events });
  receiver.secret = secret;
  return id;
}

export async function deliveriesOf(admin, id) {
  const fields = 'nodes { id event state attempts answer dueAt }';
  return (await admin.ask(`{ admin { webhookDeliveries(webhookId: "${id}") { ${fields} } } }`)).webhookDeliveries.nodes;
}
