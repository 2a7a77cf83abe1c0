import { searchesInPool, searchInPool } from '@rollbook/folders';
import { publicDice, suggestAction } from 'rollbook/engine';
import type { Game, LineAction, Match, Seat, Tagged } from 'rollbook/engine';

/** What the game's bot would play. A search runs on another thread, so that saves need not wait for it. */
export async function botChoice(game: Game, match: Match, seat: Seat): Promise<Tagged> {
  return (
    (searchesInPool(game) ? await searchInPool(game, match, seat, 'NORMAL') : null) ?? suggestAction(game, match, seat)
  );
}

/** The next action that no person takes: that of a seat in `handed`, of a stand-in, or of the house. */
export async function automaticAction(game: Game, match: Match, handed: ReadonlySet<Seat>): Promise<LineAction | null> {
  const { status, waiting, attendance, state, version } = match;
  if (status !== 'ACTIVE' || match.pause) return null;
  if (waiting.toAct.length === 0) {
    const action = game.simulation?.houseAction?.(state, publicDice('house', version));
    return action ? { command: { type: 'ActForHouse', action: { ...action } } } : null;
  }
  const seat = waiting.toAct.find(
    (each) => handed.has(each) || attendance[each]?.resigned || attendance[each]?.standIn,
  );
  if (seat === undefined) return null;
  const action = { ...(await botChoice(game, match, seat)) };
  // A seat that was only handed over acts as its player, so that the line is the same whoever chose.
  const isBot = waiting.bots.includes(seat) || waiting.standIns.includes(seat);
  return isBot ? { command: { type: 'Act', seat, by: 'BOT', action } } : { seat, action };
}
