import pg from 'pg';
import { Database } from './database';
import { CannotStart, codeOf, messageOf } from './errors';
import { types } from './pool';
import { Watchdog, type Ticker } from './watchdog';

const OLDEST_VERSION = 15;
/** Also the longest wait for a free connection. A busy node needs this long; the watchdog is quicker with a silent server. */
const CONNECT_TIMEOUT_MS = 10_000;
/** A node that freezes inside a transaction must not keep its locks. */
const IDLE_IN_TRANSACTION_MS = 10_000;
const UNKNOWN_CA = /SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;

interface PostgresOptions {
  /** PostgreSQL cancels a statement that takes longer, unless it is under `NO_TIME_LIMIT`. */
  readonly statementLimitMs?: number;
  /** Counts the time for which the server has been silent. */
  readonly ticker?: Ticker;
}

export async function openPostgres(
  url: string,
  { statementLimitMs = 0, ticker }: PostgresOptions = {},
): Promise<Database> {
  const server = { connectionString: withExplicitSslMode(url), application_name: 'rollbook' };
  const watchdog = new Watchdog(server, ticker);
  const watched = { ...server, stream: watchdog.openSocket };
  const pool = createPool({ ...watched, max: 12, types }, `statement_timeout = ${statementLimitMs}`);
  try {
    const { rows } = await pool.query<{ major: number }>(
      `select current_setting('server_version_num')::int / 10000 as major`,
    );
    const major = rows[0]?.major ?? 0;
    if (major < OLDEST_VERSION) throw new Error(`it is version ${major}, and ${OLDEST_VERSION} or later is needed`);
  } catch (error) {
    await pool.end();
    throw new CannotStart(
      `Cannot use PostgreSQL at ${addressOf(url)} (DATABASE_URL): ${messageOf(error)}.${adviceOn(error)}`,
    );
  }
  return new Database({
    embedded: false,
    pool,
    poolFor: (schema) =>
      Promise.resolve(createPool({ ...watched, max: 5 }, `search_path = ${pg.escapeIdentifier(schema)}`)),
    load: () => ({ busy: pool.totalCount - pool.idleCount, idle: pool.idleCount, waiting: pool.waitingCount }),
    watch: (logger) => watchdog.start(logger),
    close: () => pool.end().finally(() => watchdog.stop()),
  });
}

/** Adds a host, because `new URL` refuses a user with no host, as in PostgreSQL's `postgres://user@/db?host=FOLDER`. */
export function withSomeHost(url: string): string {
  return url.replace(/^([^/]+\/\/[^/]*@)\//, '$1localhost/');
}

/** Where a database is, for a message. It holds no password. */
export function addressOf(url: string): string {
  const { host, pathname, searchParams } = new URL(withSomeHost(url));
  return `${searchParams.get('host') ?? host}${pathname}`;
}

/** pg takes these modes as `verify-full`, and warns in many lines that a later version will check less. */
function withExplicitSslMode(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, 'verify-full');
}

function adviceOn(error: unknown): string {
  const code = codeOf(error) ?? '';
  if (UNKNOWN_CA.test(code))
    return ' Add sslrootcert=FILE to the URL, with the certificate of its CA, or use sslmode=no-verify to encrypt with no check.';
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return ' Use a name that its certificate has, or sslmode=verify-ca&uselibpqcompat=true to check only the CA.';
  return '';
}

/** Settings are made once connected, since PgBouncer refuses them as start-up parameters. */
function createPool(config: pg.PoolConfig, setting: string): pg.Pool {
  const pool = new pg.Pool({
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    // A server that has vanished without a word is noticed in seconds, and not in the system's two hours.
    keepAliveInitialDelayMillis: 5000,
    onConnect: (client): unknown =>
      // A lost connection fails its query, which is where it is handled. Unheard, the event would end the process.
      client
        .on('error', ignore)
        .query(`set idle_in_transaction_session_timeout = ${IDLE_IN_TRANSACTION_MS}; set ${setting}`),
    ...config,
  });
  return pool.on('error', ignore);
}

function ignore(): void {
  return;
}
