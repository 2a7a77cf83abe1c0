import { accept, type Decision } from 'rollbook/engine';
import { arenaTables } from './arena';
import { cancel, finish } from './decide';
import type { TournamentEvent } from './events';
import { bye } from './scoring';
import { swissPairs } from './swiss';
import { fewestPlayers, type Player, type Tournament } from './tournament';

const accountsOf = (players: readonly Player[]) => players.map(({ account }) => account);

export function start(tournament: Tournament): Decision<TournamentEvent> {
  const { players, settings } = tournament;
  if (players.length < fewestPlayers(settings)) return cancel(tournament, 'TOO_FEW_PLAYERS');
  return accept({ type: 'TournamentStarted', game: settings.game, players: accountsOf(players) });
}

/** The next round of a Swiss, or its end if none can be paired. It yields now and then, as `swissPairs` does. */
export function* pairRound(tournament: Tournament): Generator<void, Decision<TournamentEvent>> {
  const pairs = yield* swissPairs(tournament);
  if (!pairs) return finish(tournament, 'NO_PAIRING_LEFT');
  const round = tournament.round + 1;
  const tables = pairs.filter(({ length }) => length === 2).map(accountsOf);
  const alone = pairs.filter(({ length }) => length === 1).flat();
  return accept<TournamentEvent>(
    { type: 'TournamentRoundPaired', round, tables },
    ...alone.map((player) => bye({ ...tournament, round }, player)),
  );
}

/** The matches that are to start now, each as its accounts by seat. */
export function tablesToSeat(tournament: Tournament, now: number): readonly (readonly string[])[] {
  return tournament.settings.format === 'SWISS' ? tournament.unseated : arenaTables(tournament, now).map(accountsOf);
}
