import { once } from 'node:events';
import { createServer } from 'node:http';
import { z } from 'zod';
import { ADMIN } from '../stage';
import { Wire } from './wire';

const LOG_IN = 'mutation ($email: String!, $password: String!) { logIn(email: $email, password: $password) { token } }';
const CREATE = `mutation ($url: String!) {
  createWebhook(url: $url, events: ["match.started", "turn.began", "match.ended"]) { id } }`;

/** Does the work while the server posts all events of matches to a receiver that answers with this status. */
export async function withWebhook<Result>(url: string, status: number, work: () => Promise<Result>): Promise<Result> {
  let posts = 0;
  const receiver = createServer((_request, response) => {
    posts++;
    response.writeHead(status).end();
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  try {
    const { port } = z.object({ port: z.number() }).parse(receiver.address());
    const stranger = await Wire.open(url);
    const { logIn } = await stranger.ask<{ logIn: { token: string } }>(LOG_IN, ADMIN);
    const admin = await Wire.open(url, logIn.token);
    await admin.ask(CREATE, { url: `http://127.0.0.1:${port}` });
    for (const wire of [stranger, admin]) wire.close();
    return await work();
  } finally {
    console.error(`  (${posts} posts)`);
    receiver.close();
  }
}
