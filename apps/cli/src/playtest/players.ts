import { publicDice, seatsOf, type Dice, type Seat, type Tagged } from 'rollbook/engine';
import type { CheckedMatch } from './checked-match';

/** In `mixed`, each action is either, and now and then a clock runs out or a seat resigns. */
export const STYLES = ['random', 'bots', 'mixed'] as const;
export type Style = (typeof STYLES)[number];

const TIMEOUT_CHANCE = 0.03;
const RESIGNATION_CHANCE = 0.005;
/** A bot that searches is slow. It plays this many actions, and then ever fewer, with random ones between. */
const SEARCHES_AT_FIRST = 8;

/** Plays for every seat of a match, and for the house. */
export class Players {
  readonly #dice: Dice;
  #botActions = 0;

  constructor(
    private readonly match: CheckedMatch,
    key = 0,
  ) {
    this.#dice = publicDice('playtest', match.local.match.terms.id, key);
  }

  /** False once there is nothing more to play: the match is over, has lasted long enough, or waits for a server. */
  playOne(style: Style): boolean {
    const { match } = this;
    const { game, match: now } = match.local;
    if (match.isOver || game.simulation?.enough?.(now.state)) return false;

    const houseAction = game.simulation?.houseAction?.(now.state, this.#dice);
    if (houseAction) match.take({ command: { type: 'ActForHouse', action: { ...houseAction } } }, 'house');
    else if (now.waiting.toAct.length === 0) return false;
    else if (style === 'mixed' && this.#dice.chance(TIMEOUT_CHANCE)) match.timeOut();
    else if (style === 'mixed' && this.#dice.chance(RESIGNATION_CHANCE)) {
      match.take({ command: { type: 'Resign', seat: this.#dice.pick(seatsOf(now)) } });
    } else this.#act(this.#dice.pick(now.waiting.toAct), style);
    return true;
  }

  #act(seat: Seat, style: Style): void {
    const { match } = this;
    const byBot = style === 'bots' || (style === 'mixed' && this.#dice.chance(0.5));
    // A bot with nothing to choose from would throw, and hide that this is a dead end.
    const choices = match.choicesOf(seat);
    const action = { ...((byBot && this.#askBot(seat)) || this.#dice.pick(choices)) };
    const hasResigned = match.local.match.waiting.bots.includes(seat);
    match.take(hasResigned ? { command: { type: 'Act', seat, by: 'BOT', action } } : { seat, action }, 'bot');
  }

  #askBot(seat: Seat): Tagged | null {
    const { game, match } = this.match.local;
    if (game.searches && !this.#dice.chance(SEARCHES_AT_FIRST / ++this.#botActions)) return null;
    return game.bot(game.view(match.state, seat), this.#dice, seat, 'EASY');
  }
}
