import { Socket } from 'node:net';
import pg from 'pg';
import type { Logger } from 'pino';
import { Loop } from '../loop';

const PROBE_EVERY_MS = 500;
/** Silence is counted in timer ticks, so that a stall of this process is not blamed on the database. */
const TICK_MS = 250;
export const SILENT_AFTER_TICKS = 12;

/** Calls `tick` again and again, until the function that it returns is called. */
export type Ticker = (tick: () => void) => () => void;

const inRealTime: Ticker = (tick) => {
  const ticking = setInterval(tick, TICK_MS);
  return () => clearInterval(ticking);
};

/**
 * Detects a database that keeps its connections open but answers nothing, and fails them all until it answers again. It
 * pings on a connection of its own, so ordinary queries cost no more and may take as long as they need.
 */
export class Watchdog {
  readonly #sockets = new Set<Socket>();
  #probe: { client: pg.Client; socket: Socket } | undefined;
  #loop: Loop | undefined;
  #silent = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly ticker = inRealTime,
  ) {}

  /** For pg's `stream` option. */
  readonly openSocket = (): Socket => {
    const socket = new Socket();
    this.#sockets.add(socket.once('close', () => this.#sockets.delete(socket)));
    // By the next tick pg listens for errors, and nothing has been sent.
    if (this.#silent) process.nextTick(cut, socket);
    return socket;
  };

  start(logger: Logger): void {
    this.#loop ??= new Loop({ name: 'The watchdog', everyMs: PROBE_EVERY_MS, logger, work: () => this.#check(logger) });
  }

  async stop(): Promise<void> {
    const stopped = this.#loop?.stop();
    this.#dropProbe();
    await stopped;
  }

  async #check(logger: Logger): Promise<void> {
    const silent = !(await settlesInTime(this.#ask(), this.ticker));
    if (silent && !this.#silent) logger.warn('PostgreSQL does not answer, so its connections are cut');
    if (this.#silent && !silent) logger.info('PostgreSQL is no longer silent');
    this.#silent = silent;
    if (!silent) return;
    this.#dropProbe();
    this.#sockets.forEach(cut);
  }

  /** A refused connection counts as an answer, since queries then fail without the watchdog's help. */
  async #ask(): Promise<void> {
    const isNew = !this.#probe;
    const probe = (this.#probe ??= this.#newProbe());
    try {
      if (isNew) await probe.client.connect();
      await probe.client.query('select');
    } catch {
      if (this.#probe === probe) this.#dropProbe();
    }
  }

  #newProbe() {
    const socket = new Socket();
    return { socket, client: new pg.Client({ ...this.config, stream: () => socket }).on('error', () => undefined) };
  }

  #dropProbe(): void {
    this.#probe?.socket.destroy();
    this.#probe = undefined;
  }
}

/** With this code BullMQ waits before it tries again. With another it would spin. */
function cut(socket: Socket): void {
  socket.destroy(Object.assign(new Error('PostgreSQL does not answer.'), { code: 'ECONNREFUSED' }));
}

function settlesInTime(work: Promise<void>, ticker: Ticker): Promise<boolean> {
  return new Promise((resolve) => {
    let ticks = 0;
    const stopTicking = ticker(() => {
      if (++ticks >= SILENT_AFTER_TICKS) end(false);
    });
    function end(inTime: boolean) {
      stopTicking();
      resolve(inTime);
    }
    void work.then(() => end(true));
  });
}
