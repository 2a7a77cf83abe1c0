import { useSearchParams } from 'next/navigation';
import { counted } from 'rollbook/engine';
import { PlayerName } from '@rollbook/react/account/player-name';
import { usePaging } from '@rollbook/react/navigation/url-state';
import { Notice } from '@rollbook/react/ui/notice';
import { Page } from '@rollbook/react/ui/page';
import { Facts, Panel } from '@rollbook/react/ui/panel';
import { ErrorNote, Outdated } from '@rollbook/react/ui/states';
import { formatTime } from '@rollbook/react/ui/time';
import { Arriving, Missing } from '../missing';
import { optionFacts } from '../option-facts';
import { RulesDialog } from '../rules-dialog';
import { timeControlText } from '../time-control';
import { Entry } from './entry';
import { Management } from './management';
import { Podium } from './podium';
import { Progress } from './progress';
import { Standings, Tables } from './standings';
import { useOwnPlacing } from './use-own-placing';
import { useTournament, type Tournament } from './use-tournament';
import { FORMAT_RULES, formatText } from './words';

export function TournamentPage() {
  const id = useSearchParams().get('id');
  return id ? <Following key={id} id={id} /> : <Missing thing="tournament" />;
}

function Following({ id }: { id: string }) {
  const { tournament, isOutdated, failure } = useTournament(id, usePaging().after);
  const own = useOwnPlacing(id);
  if (failure?.code === 'NOT_FOUND') return <Missing thing="tournament" />;
  const error = failure && <ErrorNote error={failure} retry={() => window.location.reload()} />;
  if (!tournament) return error ? <Page title="A tournament">{error}</Page> : <Arriving />;

  const { name, game, status, podium } = tournament;
  const news = newsOf(tournament);
  const lead = (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-1">
      {game.title} · {formatText(tournament)} <Progress {...tournament} />
    </span>
  );
  return (
    <Page title={name} lead={lead} actions={<RulesDialog game={game} />}>
      {error}
      <div className="grid max-w-6xl grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="grid grid-cols-1 gap-4">
          {news && <Notice text={news} />}
          {podium.length > 0 && <Podium places={podium} />}
          {own !== undefined && <Entry tournament={tournament} own={own} />}
          <Outdated value={isOutdated}>
            <Standings tournament={tournament} />
          </Outdated>
        </div>
        <div className="grid grid-cols-1 gap-4">
          {status === 'RUNNING' && !tournament.playersHidden && <Tables tournament={tournament} />}
          <Terms {...tournament} />
          <Management tournament={tournament} />
        </div>
      </div>
    </Page>
  );
}

function newsOf({ status, endReason, stalled, playerCount, minPlayers, round }: Tournament): string | null {
  const ended = status === 'CANCELLED' ? 'cancelled' : 'ended';
  if (stalled) return 'Its game cannot start a match just now. The tournament keeps trying for ten minutes.';
  switch (endReason) {
    case 'TOO_FEW_PLAYERS':
      return `It was cancelled: it needed ${minPlayers} players at its start, and had ${playerCount}.`;
    case 'NO_PAIRING_LEFT':
      return `It ended after ${counted(round ?? 0, 'round')}, since those who were left could not be paired again.`;
    case 'GAME_UNAVAILABLE':
      return `It was ${ended}, because its game could not start a match.`;
    case 'HOST':
      return 'Its host called it off.';
    case 'ADMIN':
      return `An admin ${ended} it.`;
    default:
      return null;
  }
}

function Terms(tournament: Tournament) {
  const { host, startsAt, seats, minPlayers, rated, options, format } = tournament;
  return (
    <Panel title="Terms">
      <Facts
        facts={{
          ...(host && { Host: <PlayerName account={host} /> }),
          Start: formatTime(startsAt),
          Time: timeControlText(tournament),
          Tables: `${seats} seats`,
          Players: `At least ${minPlayers}`,
          Rated: rated ? 'Yes' : 'No',
          Private: tournament.private ? 'Yes' : 'No',
          ...optionFacts(options),
        }}
      />
      <p className="mt-3 border-t pt-3 text-sm text-muted">
        {FORMAT_RULES[format]} A player who never moves in a match loses it, and is withdrawn.
      </p>
    </Panel>
  );
}
