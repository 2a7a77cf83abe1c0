import { accept, refuse, type Decision } from 'rollbook/engine';
import type { EndReason, TournamentEvent, Withdrawal } from './events';
import { standingsOf } from './standings';
import { isActive, isOver, playerIn, type Tournament } from './tournament';

export const MAX_PLAYERS = 2000;
const PODIUM = 3;

const OVER = refuse('TOURNAMENT_OVER', 'This tournament is over.');

/** One who has withdrawn may come back, and keeps its points. */
export function join(tournament: Tournament, account: string, rating: number): Decision<TournamentEvent> {
  if (isOver(tournament)) return OVER;
  const known = playerIn(tournament, account);
  if (known && isActive(known)) return accept();
  if (!known && tournament.players.length >= MAX_PLAYERS) {
    return refuse('TOURNAMENT_FULL', `This tournament has its ${MAX_PLAYERS} players.`);
  }
  return accept({ type: 'TournamentJoined', account, rating });
}

/** A match that it is playing goes on, and counts. */
export function withdraw(tournament: Tournament, account: string, reason: Withdrawal): Decision<TournamentEvent> {
  if (isOver(tournament)) return OVER;
  const known = playerIn(tournament, account);
  return known && isActive(known) ? accept({ type: 'TournamentLeft', account, reason }) : accept();
}

/** Ends it with the standings as they are. */
export function finish(tournament: Tournament, reason: EndReason): Decision<TournamentEvent> {
  if (isOver(tournament)) return OVER;
  if (tournament.status === 'WAITING') return refuse('NOT_STARTED', 'This tournament has not started. Cancel it.');
  const podium = podiumOf(tournament).map(({ player: { account, points } }) => ({ account, points }));
  return accept({ type: 'TournamentEnded', status: 'FINISHED', reason, game: tournament.settings.game, podium });
}

/** Ends it with no winner. */
export function cancel(tournament: Tournament, reason: EndReason): Decision<TournamentEvent> {
  if (isOver(tournament)) return OVER;
  return accept({ type: 'TournamentEnded', status: 'CANCELLED', reason, game: tournament.settings.game, podium: [] });
}

/** Nobody is on it without having had a result. */
export function podiumOf(tournament: Tournament) {
  return standingsOf(tournament)
    .slice(0, PODIUM)
    .filter(({ player }) => player.played > 0 || player.points > 0);
}
