import { randomBytes } from 'node:crypto';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { afterThisFile } from './clean-up';
import { ADMIN, loggedErrorOf } from './nodes';

/** A bare GraphQL client that retries nothing, so that tests see just what the server does. */
export class Visitor {
  /** The codes with which its sockets were closed. */
  closes = [];
  #socket;

  constructor(
    public url,
    public token = undefined,
    public account = undefined,
  ) {}

  get id() {
    return this.account.id;
  }

  /** The same person at another node. */
  at({ url }) {
    return new Visitor(url, this.token, this.account);
  }

  /** The whole answer, errors and all. */
  async send(query, variables = {}) {
    const response = await fetch(`${this.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(this.token && { authorization: `Bearer ${this.token}` }) },
      body: JSON.stringify({ query, variables }),
    });
    return response.json();
  }

  /** The value of the operation's one field. */
  async ask(query, variables = {}) {
    return valueOf(await this.send(query, variables));
  }

  /** The first error, as `{ code, reason, message }`. */
  async fail(query, variables = {}) {
    return errorOf(await this.send(query, variables));
  }

  async sendOverSocket(query, variables = {}) {
    try {
      return (await this.#connected().iterate({ query, variables }).next()).value;
    } catch (errors) {
      if (!Array.isArray(errors)) throw errors;
      return { errors };
    }
  }

  /** Gathers a subscription's values and errors as they come. */
  subscribe(query, variables = {}) {
    const heard = { values: [], errors: [], stop: undefined };
    heard.stop = this.#connected().subscribe(
      { query, variables },
      {
        next: ({ data, errors }) =>
          errors ? heard.errors.push(errorOf({ errors })) : heard.values.push(valueOf({ data })),
        error: (errors) => heard.errors.push(Array.isArray(errors) ? errorOf({ errors }) : errors),
        complete: () => undefined,
      },
    );
    return heard;
  }

  async disconnect() {
    const socket = this.#socket;
    this.#socket = undefined;
    await socket?.dispose().catch(() => undefined);
  }

  #connected() {
    if (this.#socket) return this.#socket;
    afterThisFile(() => this.disconnect());
    return (this.#socket = createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { token: this.token },
      retryAttempts: 0,
      lazyCloseTimeout: 600_000,
      on: { closed: ({ code }) => this.closes.push(code) },
    }));
  }
}

export function valueOf({ data, errors = undefined }) {
  if (!errors) return Object.values(data)[0];
  const error = errorOf({ errors });
  const logged = error.requestId && loggedErrorOf(error.requestId);
  throw Object.assign(new Error(JSON.stringify(errors[0]), logged && { cause: logged.stack }), error);
}

export function errorOf(answer) {
  if (!answer.errors) throw new Error(`An error was expected, not ${JSON.stringify(answer)}`);
  const [{ message, extensions }] = answer.errors;
  return { message, ...extensions };
}

export const PASSWORD = 'correct horse battery';

export function stranger({ url }) {
  return new Visitor(url);
}

export async function register({ url }, form = {}) {
  const { token, account } = await new Visitor(url).ask(
    `mutation ($email: String!, $password: String!, $name: String) {
      register(email: $email, password: $password, name: $name) { token account { id name email } }
    }`,
    { email: `${randomBytes(6).toString('hex')}@example.test`, password: PASSWORD, ...form },
  );
  return new Visitor(url, token, account);
}

export async function playAsGuest({ url }) {
  const { token, account } = await new Visitor(url).ask('mutation { playAsGuest { token account { id name } } }');
  return new Visitor(url, token, account);
}

export const linkIn = (mail) => /http\S+#token=\S+/.exec(mail.text)[0];
export const secretIn = (mail) => linkIn(mail).split('token=')[1];

/** `smtp` is the node's mail server, whose mail with the link this takes. */
export async function registerConfirmed(node, smtp, form = {}) {
  const player = await register(node, form);
  await player.ask(`mutation { confirmEmail(token: "${secretIn(await smtp.next(player.account.email))}") }`);
  return player;
}

export function registerMany(node, count) {
  return Promise.all(Array.from({ length: count }, () => register(node)));
}

export async function logIn({ url }, credentials = ADMIN) {
  const { token, account } = await new Visitor(url).ask(
    `mutation ($email: String!, $password: String!) {
      logIn(email: $email, password: $password) { token account { id name email } }
    }`,
    credentials,
  );
  return new Visitor(url, token, account);
}
