import { useEffect, useState } from 'react';
import { Welcome } from '@rollbook/react/account/welcome';
import { useQuery } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { Link } from '@rollbook/react/navigation/navigation';
import { usePaging } from '@rollbook/react/navigation/url-state';
import { Badge } from '@rollbook/react/ui/badge';
import { LiveItem, LiveList } from '@rollbook/react/ui/live-list';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Empty, Loaded } from '@rollbook/react/ui/states';
import { Pager } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { graphql } from '../../generated';
import type { InboxRowFragment } from '../../generated/graphql';
import { useUnseen } from '../../inbox/unseen';
import { AnswerInvitation } from './answer-invitation';
import { KINDS } from './kinds';
import { useIsVisible, useMarkSeen } from './seeing';

/** What is seen already can go too, as a turn does, and no update tells of that. */
const REFRESH_MS = 10_000;

graphql(`
  fragment InboxRow on Notification {
    id
    kind
    text
    path
    at
    seen
    lobby {
      id
      invitedBy {
        id
        name
      }
    }
  }
`);

const MyInbox = graphql(`
  query MyInbox($after: String) {
    me {
      notifications(first: 25, after: $after) {
        nodes {
          ...InboxRow
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

export function InboxPage() {
  const { token } = useSession();
  return (
    <Page title="Inbox" lead="Your turns, invitations and results.">
      <Panel flush={token !== null} className="max-w-3xl">
        {token === null ? <Welcome /> : <Notifications key={token} />}
      </Panel>
    </Page>
  );
}

function Notifications() {
  const paging = usePaging();
  const query = useQuery(MyInbox, { after: paging.after }, { keepPrevious: true, refetchEveryMs: REFRESH_MS });
  const { refetch } = query;
  const { version } = useUnseen();
  useEffect(() => {
    if (version) void refetch();
  }, [version, refetch]);

  const unseen = query.data?.me?.notifications?.nodes.filter(({ seen }) => !seen) ?? [];
  useMarkSeen(useIsVisible() ? unseen : []);
  // What was unseen stays marked as new until the player leaves.
  const [fresh, setFresh] = useState<readonly string[]>([]);
  const further = unseen.map(({ id }) => id).filter((id) => !fresh.includes(id));
  if (further.length > 0) setFresh([...fresh, ...further]);

  const empty = <Empty title="Nothing yet">Whatever happens while you look elsewhere waits for you here.</Empty>;
  return (
    <Loaded query={query}>
      {({ me }) =>
        me?.notifications && (
          <>
            <LiveList
              label="Inbox"
              className="divide-y"
              rows={me.notifications.nodes}
              keyOf={({ id }) => id}
              empty={empty}
            >
              {(row) => <Row row={row} isNew={fresh.includes(row.id)} />}
            </LiveList>
            <Pager paging={paging} pageInfo={me.notifications.pageInfo} />
          </>
        )
      }
    </Loaded>
  );
}

function Row({ row: { kind, text, path, at, lobby }, isNew }: { row: InboxRowFragment; isNew: boolean }) {
  const { icon: Icon } = KINDS[kind];
  return (
    <LiveItem>
      <Link href={path} className="flex items-center gap-3 px-4 py-3 text-sm -outline-offset-2 hover:bg-sunken/50">
        <Icon size={18} className={`shrink-0 ${kind === 'TIME_LOW' ? 'text-bad' : 'text-muted'}`} />
        <span className="grid min-w-0 grow gap-0.5">
          <span className={`wrap-anywhere ${isNew ? 'font-semibold' : ''}`}>{text}</span>
          <span className="text-xs text-muted">
            <TimeAgo at={at} />
          </span>
        </span>
        {isNew && <Badge tone="info">New</Badge>}
      </Link>
      {kind === 'INVITATION' && lobby?.invitedBy && (
        <div className="grid gap-2 pr-4 pb-3 pl-11.5">
          <AnswerInvitation small lobbyId={lobby.id} from={lobby.invitedBy} />
        </div>
      )}
    </LiveItem>
  );
}
