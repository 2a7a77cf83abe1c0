import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { catalog } from '@rollbook/catalog';
import { itemAt, type Game } from 'rollbook/engine';
import type { Logger } from 'pino';
import { adventure } from './adventurer';
import { Bot, type Venue } from './bot';
import { playSolo } from './solo';
import { playTable } from './table';

const NICKNAMES = ['Brass', 'Cobalt', 'Copper', 'Nickel', 'Pewter', 'Zinc'];
/** Whatever the settings say, a pastime makes at most 20 moves a second. */
const MIN_PACE_MS = 50;
const REST_AFTER_FAILURE_MS = 5000;
const TIDY_UP_WITHIN_MS = 5000;

function gameOf(id: string): Game {
  return itemAt(
    catalog,
    catalog.findIndex((game) => game.id === id),
  );
}

/** Each is played again and again, all at once. A round's number lets the bots take turns. */
function pastimesOf(bots: readonly Bot[]): ((round: number) => Promise<void>)[] {
  const bot = (turn: number) => itemAt(bots, turn % bots.length);
  return [
    (round) => playTable(gameOf('conquest'), [bot(round), bot(round + 1), bot(round + 2)]),
    (round) => playTable(gameOf('shelfie'), [bot(round + 3), bot(round + 4)]),
    (round) => playSolo(gameOf('crawler'), bot(round), 400),
    (round) => playSolo(gameOf('platformer'), bot(round + 3), 60),
    ...[0, 1, 2].map((turn) => () => adventure(gameOf('dungeon'), bot(turn))),
  ];
}

/** Fills a server with real play, by bots that know nothing but its address. */
export class Demo {
  readonly #closing = new AbortController();
  readonly #closed = new AbortController();
  readonly #venue: Venue;
  readonly #ended: Promise<void>;

  constructor(
    url: string,
    paceMs: number,
    private readonly logger: Logger,
  ) {
    const [closing, closed] = [this.#closing.signal, this.#closed.signal];
    setMaxListeners(0, closing, closed);
    this.#venue = { url, paceMs: Math.max(paceMs, MIN_PACE_MS), closing, closed };
    this.#ended = this.#run();
  }

  /** The bots resign their matches and leave their lobbies. Their characters and listings stay. */
  async stop(): Promise<void> {
    this.#closing.abort();
    const cutOff = setTimeout(() => this.#closed.abort(), TIDY_UP_WITHIN_MS);
    await this.#ended;
    clearTimeout(cutOff);
  }

  async #run(): Promise<void> {
    const bots: Bot[] = [];
    await this.#repeat(
      async () => void bots.push(await Bot.register(this.#venue, itemAt(NICKNAMES, bots.length))),
      () => bots.length < NICKNAMES.length,
    );
    await Promise.all(pastimesOf(bots).map((pastime) => this.#repeat(pastime)));
  }

  /** A failure, such as an admin aborting a match, costs one round and never the demo. */
  async #repeat(work: (round: number) => Promise<void>, wanted = () => true): Promise<void> {
    const { closing: signal, paceMs } = this.#venue;
    const isOpen = () => !signal.aborted;
    for (let round = 0; isOpen() && wanted(); round++) {
      let restMs = paceMs;
      try {
        await work(round);
      } catch (error) {
        if (isOpen()) this.logger.warn({ err: error }, 'A bot of the demo was interrupted');
        restMs = REST_AFTER_FAILURE_MS;
      }
      await sleep(restMs, undefined, { signal }).catch(() => undefined);
    }
  }
}
