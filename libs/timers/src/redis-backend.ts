import { createRedisBackendFactory, RedisConnection } from 'bullmq';
import type { Logger } from 'pino';

export function redisBackend(logger: Logger) {
  /** A worker that is closed while it waits for Redis opens its connection once more, and that keeps the process alive. */
  class ConnectionThatStaysClosed extends RedisConnection {
    override async reconnect(): Promise<void> {
      const client = await this.client;
      // Closing removes BullMQ's error listener, and without one ioredis prints each error.
      const ignore = () => undefined;
      client.on('error', ignore);
      logger.info('The job queue reconnects to Redis');
      try {
        await super.reconnect();
      } finally {
        if (this.closing) client.disconnect();
        client.off('error', ignore);
      }
    }
  }

  return createRedisBackendFactory({ Connection: ConnectionThatStaysClosed });
}
