import type { Logger } from 'pino';
import type { Pool } from '../database/pool';
import { Loop } from '../loop';
import { Wakeup } from '../wakeup';

const RECONNECT_MS = 250;

/** Keeps one connection listening on a channel. Notifications are lost while it reconnects, so poll as well. */
export function listen(pool: Pool, channel: string, logger: Logger, onPayload: (payload: string) => void): Loop {
  return new Loop({
    name: `Listening on ${channel}`,
    everyMs: RECONNECT_MS,
    logger,
    async work(signal) {
      const connection = await pool.connect();
      const lost = new Wakeup();
      try {
        connection.on('error', () => lost.notify()).on('end', () => lost.notify());
        connection.on('notification', (heard) => {
          if (heard.channel === channel) onPayload(heard.payload ?? '');
        });
        await connection.query(`listen ${channel}`, []);
        await lost.wait(signal);
      } finally {
        connection.release(true);
      }
    },
  });
}
