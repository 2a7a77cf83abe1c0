import { Pause, Play } from 'lucide-react';
import { useQuery } from '@rollbook/react/api/hooks';
import { useFilter, usePaging } from '@rollbook/react/navigation/url-state';
import { Button } from '@rollbook/react/ui/button';
import { Page } from '@rollbook/react/ui/page';
import { PagedTable } from '@rollbook/react/ui/paged-table';
import { TextFilter } from '@rollbook/react/ui/text-filter';
import { graphql } from '../../generated';
import { Filters, PeriodFilter, usePeriod } from '../filters';
import { PlayerFilter } from '../player-filter';
import { EVENT_COLUMNS } from './event-columns';

const AdminEvents = graphql(`
  query AdminEvents(
    $stream: String
    $type: String
    $account: ID
    $since: DateTime
    $until: DateTime
    $before: SafeInt
    $first: Int!
  ) {
    admin {
      head
      events(
        stream: $stream
        type: $type
        account: $account
        since: $since
        until: $until
        before: $before
        first: $first
        newestFirst: true
      ) {
        ...EventRow
      }
    }
  }
`);

const PAGE_SIZE = 30;

export function EventsPage() {
  const [stream] = useFilter('stream');
  const [type] = useFilter('type');
  const [account] = useFilter('account');
  const [pausedBefore, pauseBefore] = useFilter('before');
  const before = Number(usePaging().after ?? pausedBefore) || null;
  const filter = { stream, type, account, before, ...usePeriod() };
  const query = useQuery(AdminEvents, { ...filter, first: PAGE_SIZE + 1 }, { keepPrevious: true });
  const head = query.data?.admin.head;
  return (
    <Page
      title="Event log"
      lead="Newest first. The events of a live match are shown as a spectator sees them."
      actions={
        <Button
          icon={before ? Play : Pause}
          disabled={head === undefined}
          onClick={() => pauseBefore(before ? null : String((head ?? 0) + 1))}
        >
          {before ? 'Follow the log' : 'Pause'}
        </Button>
      }
    >
      <Filters>
        <TextFilter name="stream" label="Stream" placeholder="match-<id>" />
        <TextFilter name="type" label="Type" placeholder="LobbyOpened" />
        <PlayerFilter label="Sent by" />
        <PeriodFilter />
      </Filters>
      <PagedTable
        label="Events"
        query={query}
        pick={({ admin: { events } }) => ({
          nodes: events.slice(0, PAGE_SIZE),
          pageInfo: { hasNextPage: events.length > PAGE_SIZE, endCursor: events[PAGE_SIZE - 1]?.position.toString() },
        })}
        columns={EVENT_COLUMNS}
        keyOf={({ position }) => position}
        empty="No event fits these filters"
      />
    </Page>
  );
}
