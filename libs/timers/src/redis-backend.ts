import { createRedisBackendFactory, RedisConnection } from 'bullmq';

/** A worker that is closed while it waits for Redis opens its connection once more, and that keeps the process alive. */
class ConnectionThatStaysClosed extends RedisConnection {
  override async reconnect(): Promise<void> {
    const client = await this.client;
    // Closing removes BullMQ's error listener, and without one ioredis prints each error.
    const ignore = () => undefined;
    client.on('error', ignore);
    try {
      await super.reconnect();
    } finally {
      if (this.closing) client.disconnect();
      client.off('error', ignore);
    }
  }
}

export const redisBackend = createRedisBackendFactory({ Connection: ConnectionThatStaysClosed });
