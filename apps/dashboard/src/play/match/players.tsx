import { Badge } from '../../ui/badge';
import { Panel } from '../../ui/panel';
import { PlayerName } from '../player-name';
import { useAbsent } from '../presence';
import type { Table } from './use-table';

export function Players({ table: { match, nameOf } }: { table: Table }) {
  const absent = useAbsent(match.lobby?.id ?? null);
  return (
    <Panel flush title="Players">
      <ul className="grid gap-1.5 px-4 py-3 text-sm">
        {match.seats.map(({ index, account, standIn, resigned }) => (
          <li key={index} className="flex flex-wrap items-center gap-x-2">
            {account ? <PlayerName account={account} /> : nameOf(index)}
            {index === match.seat && <span className="text-muted">(you)</span>}
            {match.toAct.includes(index) && <Badge tone="good">To act</Badge>}
            {resigned && <Badge>Resigned</Badge>}
            {standIn && !resigned && <Badge tone="warn">A bot stands in</Badge>}
            {account && index !== match.seat && absent.includes(account.id) && <Badge tone="warn">Away</Badge>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
