import { Flame } from 'lucide-react';
import { counted } from 'rollbook/engine';
import { useSession } from '@rollbook/react/api/session';
import { matchPath } from '@rollbook/react/navigation/paths';
import { usePaging } from '@rollbook/react/navigation/url-state';
import { Badge } from '@rollbook/react/ui/badge';
import { LiveItem, LiveList } from '@rollbook/react/ui/live-list';
import { Panel } from '@rollbook/react/ui/panel';
import { Pager, Table, type Column } from '@rollbook/react/ui/table';
import { RowLink } from '../match-links';
import { ResultsDialog } from './results';
import type { Tournament } from './use-tournament';
import { pointsText } from './words';

type Row = Tournament['standings']['nodes'][number];

const TIE_BREAKS = { ARENA: ['Rivals’ rating'], SWISS: ['Buchholz', 'Sonneborn-Berger'] };

const resultColumns = (format: Tournament['format']): Column<Row>[] => [
  { header: 'Latest', minor: true, cell: ({ recent }) => <Sheet recent={recent} /> },
  {
    header: 'Points',
    numeric: true,
    cell: ({ points, onStreak }) => (
      <span className="inline-flex items-center gap-1 font-semibold">
        {onStreak && <Flame size={14} role="img" aria-label="Counts double" className="text-bad" />}
        {pointsText(points)}
      </span>
    ),
  },
  ...TIE_BREAKS[format].map((header, index) => ({
    header,
    numeric: true,
    minor: true,
    cell: ({ tieBreaks: { [index]: value = 0 } }: Row) => (format === 'ARENA' ? Math.round(value) || '' : value),
  })),
];

export function Standings({ tournament }: { tournament: Tournament }) {
  const { id, status, format, standings, playerCount, playersHidden } = tournament;
  const me = useSession().account?.id;
  const paging = usePaging();
  const title = status === 'WAITING' ? 'Players' : 'Standings';
  const columns: Column<Row>[] = [
    { header: 'Rank', cell: ({ rank }) => rank },
    {
      header: 'Player',
      cell: ({ account, withdrawn }) => (
        <span className="flex flex-wrap items-center gap-x-2">
          <ResultsDialog
            id={id}
            account={account}
            trigger={
              <button type="button" className="text-left font-medium wrap-anywhere hover:underline">
                <bdi>{account.name}</bdi>
              </button>
            }
          />
          {account.id === me && <Badge tone="info">You</Badge>}
          {withdrawn && <Badge>Withdrawn</Badge>}
        </span>
      ),
    },
    ...(status === 'WAITING' ? [] : resultColumns(format)),
  ];
  return (
    <Panel flush title={title} actions={<span className="text-sm text-muted">{counted(playerCount, 'player')}</span>}>
      <Table
        label={title}
        columns={columns}
        rows={standings.nodes}
        keyOf={({ account }) => account.id}
        empty={playersHidden ? 'Only its players can see who plays' : 'Nobody has joined'}
      />
      <Pager paging={paging} pageInfo={standings.pageInfo} />
    </Panel>
  );
}

function Sheet({ recent }: Pick<Row, 'recent'>) {
  return (
    <span className="flex gap-1.5 font-mono">
      {recent.map((points, index) => (
        <span key={index} className={points === 0 ? 'text-muted' : 'font-semibold text-good'}>
          {pointsText(points)}
        </span>
      ))}
    </span>
  );
}

/** In a private tournament they lead nowhere, since only a match's own players may open it. */
export function Tables({ tournament: { tables, tableCount, ...terms } }: { tournament: Tournament }) {
  const { isAdmin } = useSession();
  const count = <span className="text-sm text-muted">{counted(tableCount, 'match', 'matches')}</span>;
  return (
    <Panel flush title="In play" actions={count}>
      <LiveList
        label="Matches in play"
        className="divide-y"
        rows={tables}
        keyOf={({ matchId }) => matchId}
        empty={<p className="px-4 py-3 text-sm text-muted">The next matches have not begun.</p>}
      >
        {({ matchId, players }) => {
          const names = players.map(({ rank, account }) => (
            <span key={account.id} className="block wrap-anywhere">
              <span className="inline-block min-w-7 text-muted tabular-nums">{rank}.</span>
              <bdi className="font-medium">{account.name}</bdi>
            </span>
          ));
          if (terms.private && !isAdmin) return <LiveItem className="px-4 py-2.5 text-sm">{names}</LiveItem>;
          return (
            <RowLink href={matchPath(matchId)} title={names} detail={null}>
              <span className="text-muted">Watch</span>
            </RowLink>
          );
        }}
      </LiveList>
    </Panel>
  );
}
