import { Injectable } from '@nestjs/common';
import { Blocks } from '@rollbook/blocks';
import { itemAt, range } from 'rollbook/engine';
import { newId, type Sender, type Versions } from '@rollbook/event-store';
import { Admission, Lobbies, settingsOf } from '@rollbook/lobbies';
import { Games, MATCH_CAP, Quotas, Secrets } from '@rollbook/matches';
import { ONLINE_MS, Presences } from '@rollbook/presence';
import { OpenQueue } from './open-queue';
import { BOTS_AFTER_MS, MAX_WAIT_MS, nextReviewAt, tablesAmong } from './pairing';
import type { Seeker } from './queue';
import { Queues, Tickets } from './streams';

const QUICK_TURN_SECONDS = 120;

@Injectable()
export class Matchmaker {
  constructor(
    private readonly queues: Queues,
    private readonly tickets: Tickets,
    private readonly lobbies: Lobbies,
    private readonly games: Games,
    private readonly secrets: Secrets,
    private readonly presences: Presences,
    private readonly admission: Admission,
    private readonly quotas: Quotas,
    private readonly blocks: Blocks,
  ) {}

  /**
   * Runs a command on a game's queue. If it changes anything, or a review is due, players are paired in the same
   * commit.
   */
  execute(
    sender: Sender,
    game: string,
    payload: unknown,
    decide?: (queue: OpenQueue) => Promise<void>,
  ): Promise<Versions> {
    return this.queues.change(sender, game, payload, async (stream, unit) => {
      const queue = new OpenQueue(unit, stream, this.tickets);
      await decide?.(queue);
      if (stream.events.length > 0 || unit.now >= (queue.state.nextAt ?? Infinity)) await this.#review(queue);
    });
  }

  /**
   * Starts a match for these players. If any is banned or at its cap, those leave the queue instead and the rest wait
   * on.
   */
  async seat(queue: OpenQueue, players: readonly Seeker[]): Promise<void> {
    const accounts = players.map(({ account }) => account);
    const barred = await this.admission.barredAmong(queue.unit, accounts);
    const dropped = barred.length > 0 ? barred : await this.quotas.useWhereFree(queue.unit, MATCH_CAP, accounts);
    for (const account of dropped) await queue.cancel(account);
    if (dropped.length === 0) await this.#start(queue, players);
  }

  /** Opens a lobby for the players, fills its other seats with bots, and starts its match. */
  async #start(queue: OpenQueue, players: readonly Seeker[]): Promise<void> {
    const { account: host, seats } = itemAt(players, 0);
    const form = { seats, rated: players.length === seats, turnSeconds: QUICK_TURN_SECONDS };
    const settings = { ...settingsOf(this.games.stored(queue.game), form), password: null };
    const lobby = queue.unit.create(this.lobbies, newId());
    lobby.add({ type: 'LobbyOpened', settings, host, commitment: await this.secrets.draw() });
    for (const seat of range(seats).slice(1)) {
      const account = players[seat]?.account;
      lobby.add(account === undefined ? { type: 'BotAdded' } : { type: 'PlayerJoined', account });
    }
    await this.lobbies.startMatch(queue.unit, lobby);
    const matched = { type: 'TicketMatched' as const, lobby: lobby.id, match: lobby.existing.match ?? '' };
    for (const { account } of players) await queue.remove(account, matched);
  }

  async #review(queue: OpenQueue): Promise<void> {
    const { now } = queue.unit;
    const online = await this.#callRoll(queue);
    const keptApart = await this.blocks.between(online.map(({ account }) => account));
    for (const table of tablesAmong(online, now, keptApart)) await this.seat(queue, table);
    const { seekers, reviewedAt } = queue.state;
    for (const { account, since } of seekers) {
      const offerAt = since + BOTS_AFTER_MS;
      if (reviewedAt < offerAt && offerAt <= now) (await queue.ticket(account)).add({ type: 'TicketOfferedBots' });
    }
    queue.stream.add({ type: 'QueueReviewed', nextAt: nextReviewAt(seekers, now) });
  }

  /** Removes players who have been away too long, and returns those online now: nobody should lose a match unseen. */
  async #callRoll(queue: OpenQueue): Promise<Seeker[]> {
    const { now } = queue.unit;
    const { seekers } = queue.state;
    const presences = await this.presences.ofAll(seekers.map(({ account }) => account));
    const online: Seeker[] = [];
    for (const [index, seeker] of seekers.entries()) {
      const seenAt = Math.max(seeker.since, presences[index]?.lastSeenAt ?? 0);
      const lapsesAt = Math.min(seeker.since + MAX_WAIT_MS, (await this.presences.awayAt(seenAt, now)) ?? Infinity);
      if (lapsesAt <= now) await queue.remove(seeker.account, { type: 'TicketLapsed', status: 'EXPIRED' });
      else if (now < seenAt + ONLINE_MS) online.push(seeker);
    }
    return online;
  }
}
