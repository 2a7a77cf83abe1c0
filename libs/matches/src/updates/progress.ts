import type { Profile } from '@rollbook/accounts';
import { legalActionsOf, renderMatch, seatOf } from 'rollbook/engine';
import type { Match, SeatNames, Viewer } from 'rollbook/engine';
import type { Games } from '../games';
import { legalOffersOf, listedSeats, seatState } from '../seats';

/** Which of the costlier fields a subscriber wants. */
export interface Wanted {
  readonly legalActions: boolean;
  readonly text: boolean;
}

interface Sight {
  readonly viewer: Viewer;
  readonly view: unknown;
  /** By seat. */
  readonly accounts: readonly (Profile | null)[];
  readonly nameOf: SeatNames;
}

export type Progress = ReturnType<typeof progressOf>;

export const timeOf = (ms: number | null) => (ms === null ? null : new Date(ms).toISOString());

/** The fields of the type Match that change in play, as the JSON that a query for them gets. It calls the game. */
export function progressOf(games: Games, match: Match, { viewer, view, accounts, nameOf }: Sight, wanted: Wanted) {
  const game = games.of(match);
  const { terms, version, status, offer, pause, outcome, abortReason } = match;
  const seat = seatOf(viewer);
  const eliminated = game.eliminated?.(match.state) ?? [];
  return {
    id: terms.id,
    version,
    status,
    seat,
    toAct: match.waiting.toAct,
    deadline: timeOf(match.clock.deadline),
    view,
    seats: listedSeats(match).map(({ index, team, level, ready, place, result }) => {
      const { standIn, resigned, outOfTime, millisecondsLeft, runsOutAt } = seatState(match, index);
      const account = accounts[index];
      return {
        index,
        team,
        level,
        ready,
        standIn,
        resigned,
        account: account ? { id: account.id, name: account.name } : null,
        eliminated: eliminated.includes(index),
        outOfTime,
        place,
        result,
        millisecondsLeft,
        runsOutAt: timeOf(runsOutAt),
      };
    }),
    offer: offer && { kind: offer.kind, seat: offer.seat, awaited: offer.awaited },
    pause: pause && status === 'ACTIVE' ? { until: timeOf(pause.until) } : null,
    legalOffers: seat !== null && status === 'ACTIVE' ? legalOffersOf(games, game, match, seat) : [],
    abortReason,
    outcome: outcome && {
      reason: outcome.reason,
      winners: outcome.winners,
      ranks: outcome.ranks,
      scores: outcome.scores,
    },
    legalActions: wanted.legalActions ? legalActionsOf(game, match, viewer) : undefined,
    text: wanted.text ? renderMatch(game, match, view, nameOf) : undefined,
  };
}
