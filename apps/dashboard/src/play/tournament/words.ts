import { counted } from 'rollbook/engine';
import type { ListedTournamentFragment } from '../../generated/graphql';

/** "3½", as chess writes it. */
export function pointsText(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ''}½`;
}

export const pointsInWords = (points: number) =>
  `${pointsText(points)} ${points > 0 && points <= 1 ? 'point' : 'points'}`;

/** "Arena, 30 minutes" or "Swiss, 5 rounds". */
export function formatText({ minutes, rounds }: ListedTournamentFragment): string {
  return rounds == null ? `Arena, ${counted(minutes ?? 0, 'minute')}` : `Swiss, ${counted(rounds, 'round')}`;
}

export const FORMAT_RULES = {
  ARENA:
    'You get a new match whenever you are free, until time is up. A win scores 2 and a shared first place 1. ' +
    'After two wins in a row, points count double until the run ends.',
  SWISS: 'Each round pairs players with like scores, and no pair meets twice. A win or a bye scores 1, and a draw ½.',
};
