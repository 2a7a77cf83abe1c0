import { wordsOf } from 'rollbook/engine';
import { PlayerName } from '@rollbook/react/account/player-name';
import { Badge } from '@rollbook/react/ui/badge';
import { Panel } from '@rollbook/react/ui/panel';
import { ResultBadge } from '../../matches/result-badge';
import { TeamBadge } from '../../matches/team-badge';
import { useAbsent } from '../presence';
import type { LiveMatch } from '@rollbook/react/match/use-live-match';

export function Players({ live: { match, nameOf } }: { live: LiveMatch }) {
  const absent = useAbsent(match.lobby?.id ?? null);
  return (
    <Panel flush title="Players">
      <ul className="grid gap-1.5 px-4 py-3 text-sm">
        {match.seats.map(({ index, account, ...seat }) => (
          <li key={index} className="flex flex-wrap items-center gap-x-2">
            {account ? <PlayerName account={account} /> : nameOf(index)}
            {index === match.seat && <span className="text-muted">(you)</span>}
            <TeamBadge team={seat.team} />
            {seat.level && <Badge>{wordsOf(seat.level)}</Badge>}
            {match.toAct.includes(index) && <Badge tone="good">To act</Badge>}
            <SeatState {...seat} />
            {account && index !== match.seat && absent.includes(account.id) && <Badge tone="warn">Away</Badge>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function SeatState({
  result,
  resigned,
  outOfTime,
  eliminated,
  standIn,
}: Omit<LiveMatch['match']['seats'][number], 'index' | 'account'>) {
  if (result) return <ResultBadge result={result} />;
  if (resigned) return <Badge>Resigned</Badge>;
  if (outOfTime) return <Badge>Out of time</Badge>;
  if (eliminated) return <Badge>Eliminated</Badge>;
  return standIn && <Badge tone="warn">A bot stands in</Badge>;
}
