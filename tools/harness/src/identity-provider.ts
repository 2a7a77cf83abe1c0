import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterThisFile } from './clean-up';

const CLIENT = { client_id: 'games', client_secret: 'a secret of the test' };
const LOG_IN_PAGE = `<!doctype html><html lang="en"><title>Acme</title><link rel="icon" href="data:,">
  <form><label>Acme user <input name="user"></label><button>Continue</button></form>`;

const newKey = () => generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey;

/**
 * A real OpenID Connect provider on loopback. It is down until `serve` is given the address of the site. Any user can
 * sign in, and has the claims in `users`.
 */
export async function startIdentityProvider() {
  const { default: Provider } = await import('oidc-provider');
  const key = newKey();
  let handle = (request, response) => response.writeHead(503).end();
  const server = createServer((request, response) => handle(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterThisFile(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;

  const idp = {
    url,
    env: {
      ROLLBOOK_OIDC_ISSUER: url,
      ROLLBOOK_OIDC_CLIENT_ID: CLIENT.client_id,
      ROLLBOOK_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      ROLLBOOK_OIDC_NAME: 'Acme',
    },
    users: {},
    /** Claims that are put into the next ID token, as a faulty provider would. With `foreignKey`, another key signs it. */
    forgery: undefined,

    serve(...sites) {
      const redirect_uris = sites.map((site) => `${site.url}/play/account/oidc/`);
      const provider = new Provider(url, {
        clients: [{ ...CLIENT, redirect_uris, id_token_signed_response_alg: 'ES256' }],
        jwks: { keys: [key.export({ format: 'jwk' })] },
        cookies: { keys: ['a key of the test'] },
        claims: { email: ['email', 'email_verified'], profile: ['preferred_username'] },
        features: { devInteractions: { enabled: false } },
        pkce: { required: () => true },
        ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
        findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...idp.users[sub] }) }),
      });
      provider.use(async (context, next) => {
        if (context.path.startsWith('/interaction/')) return interact(provider, context);
        await next();
        if (context.path !== '/token' || !idp.forgery) return;
        context.body.id_token = forged(context.body.id_token, key, idp.forgery);
        idp.forgery = undefined;
      });
      handle = provider.callback();
    },

    /** Does what a browser with no cookies would, and gives the query string with which it is sent back. */
    async visit(start, user) {
      const cookies = [];
      let next = new URL(start);
      while (next.origin === url) {
        if (next.pathname.startsWith('/interaction/')) next.searchParams.set('user', user);
        const response = await fetch(next, { redirect: 'manual', headers: { cookie: cookies.join('; ') } });
        cookies.unshift(...response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]));
        if (!response.headers.has('location')) throw new Error(await response.text());
        next = new URL(response.headers.get('location'), url);
      }
      return next.search;
    },
  };
  return idp;
}

async function interact(provider, context) {
  const accountId = context.query.user;
  if (!accountId) return void (context.body = LOG_IN_PAGE);
  const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope('openid profile email');
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  context.redirect(await provider.interactionResult(context.req, context.res, result));
}

function forged(token, ownKey, { foreignKey = false, ...claims }) {
  const [header, payload] = token.split('.');
  const changed = JSON.stringify({ ...JSON.parse(Buffer.from(payload, 'base64url')), ...claims });
  const signed = `${header}.${Buffer.from(changed).toString('base64url')}`;
  const key = foreignKey ? newKey() : ownKey;
  return `${signed}.${sign('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }).toString('base64url')}`;
}
