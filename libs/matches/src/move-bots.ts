import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { playBot, tableEventSchema, type Game } from 'rollbook/engine';
import { eventIn, THE_SERVER, type StoredEvent, type Unit } from '@rollbook/event-store';
import { searchesInPool } from '@rollbook/folders';
import type { TimerRule } from '@rollbook/timers';
import { BotSearches } from './bot-searches';
import { MatchCommands, type OpenMatch } from './match-commands';
import { Matches, matchIdOf } from './matches';
import { Outages } from './outages';

export class MoveBots extends Command<void> {
  constructor(
    readonly matchId: string,
    readonly delayMs: number,
  ) {
    super();
  }
}

const WAITING_EVENTS = new Set(['TurnBegan', 'WaitingChanged', 'MatchPaused', 'MatchEnded', 'MatchAborted']);
/** A stand-in waits before its first action of a turn, so that a player who is back can act first. */
const STAND_IN_WAIT_MS = 3000;

/** Bots pause for `delayMs` before each action, so that people can follow them. */
export function botTimer(delayMs: number): TimerRule {
  return {
    kind: 'bot',
    // The delay is in every row, so rows made with another one would differ from a rebuild.
    version: delayMs,
    set(stored) {
      const subject = WAITING_EVENTS.has(stored.type) || isByBot(stored) ? matchIdOf(stored) : null;
      if (subject === null) return undefined;
      if (!WAITING_EVENTS.has(stored.type)) return { subject, dueAt: stored.at + delayMs };

      const event = eventIn(stored, tableEventSchema);
      if (!('bots' in event) || event.bots.length + event.standIns.length === 0) return { subject, dueAt: null };
      const patient = event.type === 'TurnBegan' && event.bots.length === 0;
      const wait = patient ? Math.min(STAND_IN_WAIT_MS, (event.deadline - stored.at) / 4) : delayMs;
      return { subject, dueAt: stored.at + Math.round(wait) };
    },
    command: ({ subject }) => new MoveBots(subject, delayMs),
  };
}

function isByBot({ cause }: StoredEvent): boolean {
  const command = cause?.command;
  return typeof command === 'object' && command !== null && 'by' in command && command.by === 'BOT';
}

/** With short turns, a bot plays several actions each time its timer fires, so that this many fit in a turn. */
const ACTIONS_A_TURN = 100;
/** About how long it takes from a bot's event to the timer job for its next action. */
const ROUND_TRIP_MS = 100;

@CommandHandler(MoveBots)
export class MoveBotsHandler implements ICommandHandler<MoveBots> {
  readonly #searches = new BotSearches();

  constructor(
    private readonly matches: Matches,
    private readonly matchCommands: MatchCommands,
    private readonly outages: Outages,
    private readonly commands: CommandBus,
  ) {}

  async execute(command: MoveBots): Promise<void> {
    const { matchId, delayMs } = command;
    await this.matches.change(THE_SERVER, matchId, null, async (stream, unit) => {
      const game = this.matches.gameOf(stream.existing);
      if (stream.existing.terms.clock) await this.outages.makeUp(unit, stream);
      if (searchesInPool(game)) return this.#playSearched(command, game, stream, unit);

      const { terms, clock } = stream.existing;
      const turnMs = (terms.turnSeconds ?? terms.clock?.seconds ?? Infinity) * 1000;
      const actions = Math.max(1, Math.min(ACTIONS_A_TURN, (ACTIONS_A_TURN * (delayMs + ROUND_TRIP_MS)) / turnMs));
      for (let played = 0; played < actions && stream.existing.clock.turn === clock.turn; played++) {
        if ((await this.matchCommands.autoplay(unit, stream, playBot)).entries.length === 0) break;
      }
    });
  }

  onModuleDestroy(): void {
    this.#searches.stop();
  }

  /** The first time, this only begins the search, whose end sends the command again. */
  async #playSearched(command: MoveBots, game: Game, stream: OpenMatch, unit: Unit): Promise<void> {
    // The timer is still due, so the scheduler meets any failure again, and reports it.
    const sendAgain = () => void this.commands.execute(command).catch(() => undefined);
    const bot = this.#searches.answerFor(game, stream.existing, sendAgain);
    if (!bot) return;
    await this.matchCommands.autoplay(unit, stream, (tried, match, context) =>
      playBot(tried === game ? { ...game, bot } : tried, match, context),
    );
  }
}
