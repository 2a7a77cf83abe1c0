import { resolve } from 'node:path';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '@rollbook/accounts';
import { CannotStart, withSomeHost } from '@rollbook/event-store';
import { allowanceOf } from '@rollbook/webhooks';
import leven from 'leven';
import addressParser from 'nodemailer/lib/addressparser';
import { z } from 'zod';

function wholeNumber(max: number) {
  const rule = `must be a whole number from 0 to ${max}`;
  return z.string().regex(/^\d+$/, rule).transform(Number).pipe(z.number().max(max, rule));
}

function isUrl(text: string, protocols: readonly string[]): boolean {
  return URL.canParse(text) && protocols.includes(new URL(text).protocol.slice(0, -1));
}

/** An unescaped #, / or ? ends the host's part of a URL, so a password with one would be read as a host and a port. */
function serverUrl(example: string, ...protocols: string[]) {
  const isCutShort = (text: string) => /#|^[^/]+\/\/[^/?@]*(\/[^?]*@|\?[^=]*@)/.test(text);
  return z
    .string()
    .refine((text) => !isCutShort(text), {
      error: 'must have any #, / or ? in its password written as %23, %2F or %3F',
      abort: true,
    })
    .refine((text) => isUrl(withSomeHost(text), protocols), `must be a URL such as ${example}`);
}

function oneOf<const Value extends string>(...values: [Value, ...Value[]]) {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of ${values.join(', ')}`));
}

function list<Item>(item: z.ZodType<Item>, rule: string) {
  return z.string().transform((text, context) => {
    const items = z.array(item).safeParse(text.split(/[\s,]+/).filter(Boolean));
    if (!items.success) context.addIssue(rule);
    return items.data ?? [];
  });
}

const EMAIL = /^[^\s@]+@[^\s@]+$/;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const webUrl = z
  .string()
  .refine((text) => isUrl(text, ['http', 'https']), 'must be a URL such as https://games.example.com');
/** Over plain HTTP, anyone on the way could answer for the provider. */
const issuerUrl = z
  .string()
  .refine(
    (text) => isUrl(text, ['https']) || (isUrl(text, ['http']) && LOOPBACK.test(new URL(text).hostname)),
    'must be an https URL such as https://id.example.com, or an http one on this machine',
  );
const oneLine = z.string().regex(/^[^\p{Cc}\p{Zl}\p{Zp}]{1,60}$/u, 'must be one line of at most 60 characters');
const proxyAddress = z
  .union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'linklocal', 'uniquelocal'])])
  .refine((address) => !address.endsWith('/0'));
const proxyRule = 'must be a number of proxies, or their addresses or ranges with commas between';
const passwordRule = `must have from ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters`;

const mailbox = z.string().transform((text, context) => {
  const [first, ...others] = addressParser(text, { flatten: true });
  if (first && others.length === 0 && EMAIL.test(first.address) && !/\p{Cc}/u.test(text)) return first;
  context.addIssue('must be an address such as games@example.com, or Games <games@example.com>');
  return z.NEVER;
});

export const DEFAULT_SITE_NAME = 'Rollbook';

const environmentSchema = z.object({
  HOST: z
    .string()
    .regex(/^[\w.:%-]+$/, 'must be a host name or an IP address')
    .default('127.0.0.1'),
  PORT: wholeNumber(65_535).default(4000),
  DATABASE_URL: serverUrl('postgres://user:password@host/database', 'postgres', 'postgresql').optional(),
  REDIS_URL: serverUrl('redis://host:6379', 'redis', 'rediss').optional(),
  ROLLBOOK_DATA: z.string().default('.rollbook'),
  ROLLBOOK_ADMIN_EMAIL: z.string().max(254).regex(EMAIL, 'must be an email address').optional(),
  ROLLBOOK_ADMIN_PASSWORD: z
    .string()
    .min(MIN_PASSWORD_LENGTH, passwordRule)
    .max(MAX_PASSWORD_LENGTH, passwordRule)
    .optional(),
  ROLLBOOK_METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must have at least 16 ASCII characters, and no space')
    .optional(),
  ROLLBOOK_PUBLIC_URL: webUrl.optional(),
  ROLLBOOK_SITE_NAME: oneLine.default(DEFAULT_SITE_NAME),
  ROLLBOOK_SITE_LOGO: z.string().optional(),
  ROLLBOOK_SITE_CSS: z.string().optional(),
  SMTP_URL: serverUrl('smtps://user:password@host', 'smtp', 'smtps').optional(),
  ROLLBOOK_MAIL_FROM: mailbox.optional(),
  ROLLBOOK_WEBHOOK_ALLOW: list(
    z.string().transform((entry, context) => allowanceOf(entry) ?? (context.addIssue('is no host'), z.NEVER)),
    'must be addresses, ranges or host names, such as 10.0.0.0/8 or hooks.internal:8080, with commas between',
  ).default([]),
  ROLLBOOK_OIDC_ISSUER: issuerUrl.optional(),
  ROLLBOOK_OIDC_CLIENT_ID: z.string().optional(),
  ROLLBOOK_OIDC_CLIENT_SECRET: z.string().optional(),
  ROLLBOOK_OIDC_NAME: oneLine.optional(),
  ROLLBOOK_PASSWORD_LOGIN: oneOf('on', 'off').default('on'),
  ROLLBOOK_ALLOWED_ORIGINS: list(
    z.literal('*').or(webUrl.transform((text) => new URL(text).origin)),
    'must be * or origins such as https://example.com, with commas between',
  ).default([]),
  ROLLBOOK_TRUST_PROXY: z.union([wholeNumber(16), list(proxyAddress, proxyRule)], proxyRule).default(0),
  ROLLBOOK_RATE_LIMITS: oneOf('on', 'off').default('on'),
  ROLLBOOK_BOT_DELAY_MS: wholeNumber(60_000).default(400),
  ROLLBOOK_LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
});

/** Settings that mean nothing without each other. */
const GROUPS: (keyof typeof environmentSchema.shape)[][] = [
  ['SMTP_URL', 'ROLLBOOK_MAIL_FROM'],
  ['ROLLBOOK_OIDC_ISSUER', 'ROLLBOOK_OIDC_CLIENT_ID', 'ROLLBOOK_OIDC_CLIENT_SECRET'],
];

function missingFromGroups(given: Readonly<Record<string, unknown>>): string[] {
  return GROUPS.flatMap((group) => {
    const cause = group.find((name) => name in given);
    return cause
      ? group.filter((name) => !(name in given)).map((name) => `${name} must be set, since ${cause} is.`)
      : [];
  });
}

function signInOf(env: z.infer<typeof environmentSchema>) {
  const {
    ROLLBOOK_OIDC_ISSUER: issuer,
    ROLLBOOK_OIDC_CLIENT_ID: clientId,
    ROLLBOOK_OIDC_CLIENT_SECRET: clientSecret,
  } = env;
  const passwords = env.ROLLBOOK_PASSWORD_LOGIN === 'on';
  if (issuer && clientId && clientSecret) {
    return {
      passwords,
      oidc: { issuer, clientId, clientSecret, name: env.ROLLBOOK_OIDC_NAME ?? new URL(issuer).hostname },
    };
  }
  if (!passwords) throw new CannotStart('ROLLBOOK_OIDC_ISSUER must be set, since ROLLBOOK_PASSWORD_LOGIN is off.');
  return { passwords, oidc: null };
}

const KNOWN = Object.keys(environmentSchema.shape);
/** The client's examples read these, often in the same shell. */
const FOR_CLIENTS = ['ROLLBOOK_URL', 'ROLLBOOK_TOKEN'];

/** A sentence for each name that looks like one of Rollbook's settings, and is none. */
export function warningsAbout(environment: Readonly<Record<string, string | undefined>>): string[] {
  const bare = (name: string) => name.toUpperCase().replace(/^ROLLBOOK_/, '');
  return Object.keys(environment)
    .filter((name) => /^ROLLBOOK_/i.test(name) && !KNOWN.includes(name) && !FOR_CLIENTS.includes(name))
    .map((name) => {
      // The edit distance is relative to the longer name, or a short name would be near to everything.
      const distance = (known: string) =>
        leven(bare(name), bare(known)) / Math.max(bare(name).length, bare(known).length);
      const nearest = KNOWN.reduce((best, known) => (distance(known) < distance(best) ? known : best));
      return `${name} is not a setting, and is ignored. The nearest is ${nearest}.`;
    });
}

export type Settings = ReturnType<typeof readSettings>;

/** An empty value counts as none. A bad one is named, but never repeated, since it may hold a password. */
export function readSettings(environment: Readonly<Record<string, string | undefined>>) {
  const given = Object.fromEntries(
    Object.entries(environment)
      .filter(([, value]) => value?.trim())
      .map(([name, value]) => [name, name.endsWith('_PASSWORD') ? value : value?.trim()] as const),
  );
  const result = environmentSchema.safeParse(given);
  const problems = [
    ...(result.error?.issues.map(({ path, message }) => `${path.join()} ${message}.`) ?? []),
    ...missingFromGroups(given),
  ];
  if (!result.success || problems.length > 0) throw new CannotStart(problems.join(' '));
  const env = result.data;
  return {
    host: env.HOST,
    port: env.PORT,
    databaseUrl: env.DATABASE_URL,
    redisUrl: env.REDIS_URL,
    dataFolder: resolve(env.ROLLBOOK_DATA),
    admin: { email: env.ROLLBOOK_ADMIN_EMAIL, password: env.ROLLBOOK_ADMIN_PASSWORD },
    metricsToken: env.ROLLBOOK_METRICS_TOKEN,
    publicUrl: env.ROLLBOOK_PUBLIC_URL?.replace(/\/+$/, ''),
    site: { name: env.ROLLBOOK_SITE_NAME, logo: env.ROLLBOOK_SITE_LOGO, css: env.ROLLBOOK_SITE_CSS },
    mail: env.SMTP_URL && env.ROLLBOOK_MAIL_FROM ? { smtpUrl: env.SMTP_URL, from: env.ROLLBOOK_MAIL_FROM } : null,
    webhookAllow: env.ROLLBOOK_WEBHOOK_ALLOW,
    signIn: signInOf(env),
    allowedOrigins: env.ROLLBOOK_ALLOWED_ORIGINS,
    trustProxy: env.ROLLBOOK_TRUST_PROXY,
    rateLimits: env.ROLLBOOK_RATE_LIMITS === 'on',
    botDelayMs: env.ROLLBOOK_BOT_DELAY_MS,
    logLevel: env.ROLLBOOK_LOG_LEVEL,
  };
}
