import { itemAt, sum } from 'rollbook/engine';
import { oncePerChange, type Player, type Tournament } from './tournament';

export interface Standing {
  readonly player: Player;
  /** From 1. No two share one. */
  readonly rank: number;
  /** In an arena, the mean rating of its rivals. In a Swiss, Buchholz and then Sonneborn-Berger. */
  readonly tieBreaks: readonly number[];
}

/** Best first. After the tie-breaks, the higher rating and then the earlier entry decide. */
export const standingsOf = oncePerChange((tournament): readonly Standing[] =>
  tournament.players
    .map((player) => ({ player, tieBreaks: tieBreaksOf(tournament, player) }))
    .sort(
      (one, other) =>
        other.player.points - one.player.points ||
        (other.tieBreaks[0] ?? 0) - (one.tieBreaks[0] ?? 0) ||
        (other.tieBreaks[1] ?? 0) - (one.tieBreaks[1] ?? 0) ||
        other.player.rating - one.player.rating,
    )
    .map(({ player, tieBreaks }, index) => ({ player, tieBreaks, rank: index + 1 })),
);

const byAccount = oncePerChange(
  (tournament) => new Map(standingsOf(tournament).map((standing) => [standing.player.account, standing])),
);

export function standingOf(tournament: Tournament, account: string): Standing | undefined {
  return byAccount(tournament).get(account);
}

function tieBreaksOf({ settings, players }: Tournament, { history, rivals, sumOfRivalRatings }: Player): number[] {
  if (settings.format === 'ARENA') return [rivals === 0 ? 0 : sumOfRivalRatings / rivals];
  const counted = history.filter(({ result }) => result !== 'VOID');
  const pointsOf = (met: readonly number[]) => sum(met.map((number) => itemAt(players, number).points));
  return [sum(counted.map(({ met }) => pointsOf(met))), sum(counted.map(({ met, points }) => points * pointsOf(met)))];
}
