import { createHmac } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ApiError, refused, Site } from '@rollbook/api';
import { EventStore, messageOf } from '@rollbook/event-store';
import type { Configuration } from 'openid-client';
import { z } from 'zod';
import { DAY_MS } from '../account';
import { SignInSettings, type OidcSettings } from '../sign-in-settings';

/** What a browser brings back from the provider. */
export interface Visit {
  /** Given to that browser when it set out, and to nobody else. */
  readonly secret: string;
  /** The query string of the address to which it was sent back. */
  readonly response: string;
}

const detailsSchema = z.object({
  preferred_username: z.string().optional().catch(undefined),
  email: z.string().optional().catch(undefined),
  email_verified: z.boolean().catch(false),
});

/** Someone whom the provider has vouched for. */
export interface Person {
  readonly issuer: string;
  readonly subject: string;
  /** May cost another request to the provider. */
  details(): Promise<z.infer<typeof detailsSchema>>;
}

const TIMEOUT_SECONDS = 4;

// Loaded on demand, so that a server with no provider starts without it.
const library = () => import('openid-client');

/**
 * The state, the nonce and PKCE's verifier all follow from the browser's secret. So any node can finish a sign-in with
 * nothing stored, and no other browser can: not with a stolen code, and not by being lured to somebody else's.
 */
function checksOf(secret: string) {
  const derive = (use: string) => createHmac('sha256', secret).update(use).digest('base64url');
  return { expectedState: derive('state'), expectedNonce: derive('nonce'), pkceCodeVerifier: derive('verifier') };
}

/** The operator's OpenID Connect provider, by the code flow with PKCE. */
@Injectable()
export class IdentityProvider {
  #discovered: { configuration: Promise<Configuration>; until: number } | undefined;

  constructor(
    private readonly settings: SignInSettings,
    private readonly site: Site,
    private readonly store: EventStore,
  ) {}

  /** Where to send the browser that keeps this secret. */
  async urlFor(secret: string): Promise<string> {
    const [oidc, configuration] = await Promise.all([library(), this.#configuration()]);
    const { expectedState: state, expectedNonce: nonce, pkceCodeVerifier } = checksOf(secret);
    return oidc.buildAuthorizationUrl(configuration, {
      redirect_uri: this.#redirectUri,
      scope: 'openid profile email',
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(pkceCodeVerifier),
      code_challenge_method: 'S256',
    }).href;
  }

  async identify({ secret, response }: Visit): Promise<Person> {
    const [oidc, configuration] = await Promise.all([library(), this.#configuration()]);
    const arrival = Object.assign(new URL(this.#redirectUri), { search: response });
    const tokens = await this.#checked(oidc.authorizationCodeGrant(configuration, arrival, checksOf(secret)));
    const claims = tokens.claims();
    if (!claims) throw new Error('An answer with a nonce has no ID token.');
    const details = async () => {
      const more = configuration.serverMetadata().userinfo_endpoint !== undefined && claims.email === undefined;
      return detailsSchema.parse(
        more ? await this.#checked(oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub)) : claims,
      );
    };
    return { issuer: claims.iss, subject: claims.sub, details };
  }

  get #redirectUri(): string {
    return `${this.site.url}/play/account/oidc/`;
  }

  get #settings(): OidcSettings {
    if (!this.settings.oidc) throw refused('NO_PROVIDER', 'This site has no identity provider.');
    return this.settings.oidc;
  }

  /** Asked for at the first use and again after a failure, so that a provider that is down stops nothing else. */
  #configuration(): Promise<Configuration> {
    const [settings, now] = [this.#settings, this.store.clock.now()];
    if (!this.#discovered || this.#discovered.until <= now) {
      const configuration = discover(settings).catch((error: unknown) => {
        this.#discovered = undefined;
        this.store.logger.warn({ why: reasonOf(error) }, 'The identity provider cannot be used');
        throw new ApiError('UNAVAILABLE', `${settings.name} cannot be reached just now. Try again shortly.`);
      });
      this.#discovered = { configuration, until: now + DAY_MS };
    }
    return this.#discovered.configuration;
  }

  #checked<Answer>(asking: Promise<Answer>): Promise<Answer> {
    return asking.catch((error: unknown) => {
      this.store.logger.warn({ why: reasonOf(error) }, 'A sign-in with the identity provider failed');
      throw refused('SIGN_IN_FAILED', `${this.#settings.name} did not confirm who you are. Try again.`);
    });
  }
}

async function discover({ issuer, clientId, clientSecret }: OidcSettings): Promise<Configuration> {
  const oidc = await library();
  const [inBody, inHeader] = [oidc.ClientSecretPost(clientSecret), oidc.ClientSecretBasic(clientSecret)];
  const authenticate: typeof inBody = (server, ...request) =>
    (server.token_endpoint_auth_methods_supported?.includes('client_secret_post') ? inBody : inHeader)(
      server,
      ...request,
    );
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- The settings allow http only on loopback.
  const transport = new URL(issuer).protocol === 'http:' ? [oidc.allowInsecureRequests] : [];
  return oidc.discovery(new URL(issuer), clientId, undefined, authenticate, {
    timeout: TIMEOUT_SECONDS,
    // The first makes it check the ID token's signature.
    execute: [oidc.enableNonRepudiationChecks, ...transport],
  });
}

/** Messages and OAuth's error code alone, since the library's errors also carry the tokens that they are about. */
function reasonOf(error: unknown): string {
  const code = z.object({ error: z.string().max(100) }).safeParse(error).data?.error;
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause.message : undefined;
  return [messageOf(error), code, cause].filter(Boolean).join(': ');
}
