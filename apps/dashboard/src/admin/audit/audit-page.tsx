import { shortHash, wordsOf } from 'rollbook/engine';
import { AccountLink, EventLink, StreamLink } from '@rollbook/react/admin/links';
import { useQuery } from '@rollbook/react/api/hooks';
import { useFilter, usePaging } from '@rollbook/react/navigation/url-state';
import { Page } from '@rollbook/react/ui/page';
import { PagedTable } from '@rollbook/react/ui/paged-table';
import type { Column } from '@rollbook/react/ui/table';
import { TextFilter } from '@rollbook/react/ui/text-filter';
import { formatTime } from '@rollbook/react/ui/time';
import { graphql } from '../../generated';
import type { AdminAuditQuery } from '../../generated/graphql';
import { Filters } from '../filters';
import { PlayerFilter } from '../player-filter';

const AdminAudit = graphql(`
  query AdminAudit($account: ID, $action: String, $search: String, $after: String) {
    admin {
      audit(account: $account, action: $action, search: $search, after: $after) {
        nodes {
          position
          at
          action
          subject
          reason
          details
          admin {
            id
            name
          }
          player {
            id
            name
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

type Entry = AdminAuditQuery['admin']['audit']['nodes'][number];

function Subject({ player, subject }: Entry) {
  if (player) return <AccountLink {...player} />;
  return /^(match|lobby|report)-/.test(subject) ? (
    <StreamLink stream={subject} />
  ) : (
    <span className="font-mono text-xs">{subject}</span>
  );
}

function detailText(name: string, value: unknown): string {
  if (name === 'until') return formatTime(Number(value));
  return name === 'build' ? shortHash(String(value)) : String(value);
}

function detailsIn({ details }: Entry): string {
  return Object.entries<unknown>({ ...(typeof details === 'object' && details) })
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${wordsOf(name)} ${detailText(name, value)}`)
    .join(', ');
}

const COLUMNS: Column<Entry>[] = [
  { header: 'Event', cell: ({ position }) => <EventLink position={position} />, minor: true },
  { header: 'When', cell: ({ at }) => formatTime(at) },
  { header: 'Who', cell: ({ admin }) => <AccountLink {...admin} /> },
  {
    header: 'Action',
    cell: (entry) => (
      <>
        <p className="font-medium">{wordsOf(entry.action)}</p>
        <p className="text-xs text-muted">{detailsIn(entry)}</p>
      </>
    ),
  },
  { header: 'On', cell: (entry) => <Subject {...entry} /> },
  { header: 'Why', cell: ({ reason }) => <bdi className="block max-w-md min-w-32 wrap-anywhere">{reason}</bdi> },
];

export function AuditPage() {
  const [account] = useFilter('account');
  const [action] = useFilter('action');
  const [subject] = useFilter('subject');
  const filter = { account, action, search: subject };
  const query = useQuery(AdminAudit, { ...filter, after: usePaging().after }, { keepPrevious: true });
  return (
    <Page title="Audit" lead="Who did which admin action, when and why. No entry can be changed or deleted.">
      <Filters>
        <PlayerFilter label="Who" />
        <TextFilter name="action" label="Action" placeholder="A part, such as ban" />
        <TextFilter name="subject" label="On" placeholder="A player’s name, or an id" />
      </Filters>
      <PagedTable
        label="Audit"
        query={query}
        pick={({ admin }) => admin.audit}
        columns={COLUMNS}
        keyOf={({ position }) => position}
        empty={(account ?? action ?? subject) ? 'No entry fits these filters' : 'No admin has acted yet'}
      />
    </Page>
  );
}
