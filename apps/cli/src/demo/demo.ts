import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServedGame } from '@rollbook/server';
import { itemAt, range } from 'rollbook/engine';
import type { Logger } from 'pino';
import { playArena } from './arena';
import { Bot, type Venue } from './bot';
import { playSolo } from './solo';
import { playTable } from './table';

const NICKNAMES = ['Brass', 'Cobalt', 'Copper', 'Nickel', 'Pewter', 'Zinc'];
/** Whatever the settings say, a pastime makes at most 20 moves a second. */
const MIN_PACE_MS = 50;
const REST_AFTER_FAILURE_MS = 5000;
const TIDY_UP_WITHIN_MS = 5000;

/** A game that has a demo of its own gets this many at once, so that its players meet each other. */
const OWN_DEMOS = 3;

type Pastime = (round: number) => Promise<void>;

/** Each is played again and again, all at once. A round's number lets the bots take turns. */
function pastimesOf({ game, server }: ServedGame, place: number, bots: readonly Bot[]): Pastime[] {
  const bot = (turn: number) => itemAt(bots, turn % bots.length);
  const { min, max } = game.seats;
  const { demo } = server ?? {};
  if (demo) return range(OWN_DEMOS).map((turn) => () => demo(bot(turn).playing(game)));
  if (game.house?.opensMatches || min > bots.length) return [];
  if (max === 1) return [(round) => playSolo(game, bot(round + 3 * place))];
  const seats = (round: number) => Math.min(max, Math.max(min, 3 - ((round + place) % 2)));
  return [
    (round) =>
      playTable(
        game,
        range(seats(round)).map((seat) => bot(round + 3 * place + seat)),
      ),
  ];
}

/** One arena at a time, of each game in turn that the bots can fill a table of. */
function arenasOf(served: readonly ServedGame[], bots: readonly Bot[]): Pastime[] {
  const games = served
    .map(({ game }) => game)
    .filter(({ seats, house }) => seats.max > 1 && seats.min <= bots.length && !house?.opensMatches);
  return games.length === 0 ? [] : [(round) => playArena(itemAt(games, round % games.length), bots)];
}

/** Fills a server with real play, by bots that know nothing but its address. */
export class Demo {
  readonly #closing = new AbortController();
  readonly #closed = new AbortController();
  readonly #venue: Venue;
  readonly #ended: Promise<void>;

  constructor(
    url: string,
    private readonly games: readonly ServedGame[],
    paceMs: number,
    private readonly logger: Logger,
  ) {
    const [closing, closed] = [this.#closing.signal, this.#closed.signal];
    setMaxListeners(0, closing, closed);
    this.#venue = { url, paceMs: Math.max(paceMs, MIN_PACE_MS), closing, closed };
    this.#ended = this.#run();
  }

  /** The bots resign their matches and leave their lobbies and their arena. */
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
    const pastimes = this.games.flatMap((game, place) => pastimesOf(game, place, bots));
    await Promise.all([...pastimes, ...arenasOf(this.games, bots)].map((pastime) => this.#repeat(pastime)));
  }

  /** A failure, such as an admin aborting a match, costs one round and never the demo. */
  async #repeat(work: Pastime, wanted = () => true): Promise<void> {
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
