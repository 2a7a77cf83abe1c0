// Preloaded into the terminal client, to stall it between tasks as a busy machine would.
import { setTimeout } from 'node:timers/promises';

const { setImmediate, fetch } = globalThis;
const STALLED_SHARE = 0.4;
const LATENCY_IN_STALLS = 4;
const neverWoken = new Int32Array(new SharedArrayBuffer(4));

const someTime = () => (Math.random() < STALLED_SHARE ? Math.random() * Number(process.env.TERMINAL_STUTTER_MS) : 0);
const stall = () => Atomics.wait(neverWoken, 0, 0, someTime());

globalThis.setImmediate = (task, ...args) => {
  stall();
  return setImmediate(() => {
    task(...args);
    stall();
  });
};

// So an update may come by subscription well before the answer does.
globalThis.fetch = async (...request) => setTimeout(someTime() * LATENCY_IN_STALLS, await fetch(...request));
