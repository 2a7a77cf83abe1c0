// Preloaded into a server, to tell a test when BullMQ has given up waiting for a job from a Redis that is down.
import { RedisConnection } from 'bullmq';

const { reconnect } = RedisConnection.prototype;

RedisConnection.prototype.reconnect = function () {
  console.log('BullMQ reconnects');
  return reconnect.call(this);
};
