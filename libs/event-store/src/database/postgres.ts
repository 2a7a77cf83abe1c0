import pg from 'pg';
import { Database } from './database';
import { CannotStart, messageOf } from './errors';
import { types } from './pool';
import { Watchdog } from './watchdog';

const OLDEST_VERSION = 15;
/** Also the longest wait for a free connection. A busy node needs this long; the watchdog is quicker with a silent server. */
const CONNECT_TIMEOUT_MS = 10_000;
/** A node that freezes inside a transaction must not keep its locks. */
const IDLE_IN_TRANSACTION_MS = 10_000;

export async function openPostgres(url: string): Promise<Database> {
  const server = { connectionString: url, application_name: 'rollbook' };
  const watchdog = new Watchdog(server);
  const watched = { ...server, stream: watchdog.openSocket };
  const pool = createPool({ ...watched, max: 12, types });
  try {
    const { rows } = await pool.query<{ major: number }>(
      `select current_setting('server_version_num')::int / 10000 as major`,
    );
    const major = rows[0]?.major ?? 0;
    if (major < OLDEST_VERSION) throw new Error(`it is version ${major}, and ${OLDEST_VERSION} or later is needed`);
  } catch (error) {
    await pool.end();
    const { host, pathname } = new URL(url);
    throw new CannotStart(`Cannot use PostgreSQL at ${host}${pathname} (DATABASE_URL): ${messageOf(error)}.`);
  }
  return new Database({
    embedded: false,
    pool,
    poolFor(schema) {
      const onConnect = (client: pg.ClientBase): unknown =>
        client.query(`set search_path = ${pg.escapeIdentifier(schema)}`);
      return Promise.resolve(createPool({ ...watched, max: 5, onConnect }));
    },
    load: () => ({ busy: pool.totalCount - pool.idleCount, idle: pool.idleCount, waiting: pool.waitingCount }),
    watch: (logger) => watchdog.start(logger),
    close: () => pool.end().finally(() => watchdog.stop()),
  });
}

function createPool(config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS,
    keepAlive: true,
    // A server that has vanished without a word is noticed in seconds, and not in the system's two hours.
    keepAliveInitialDelayMillis: 5000,
    ...config,
  });
  // A lost connection fails its query, which is where it is handled. Unheard, the event would end the process.
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

function ignore(): void {
  return;
}
