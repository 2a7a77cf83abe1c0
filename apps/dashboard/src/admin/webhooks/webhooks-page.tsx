import { Actions, AdminAction } from '@rollbook/react/admin/action';
import { useQuery } from '@rollbook/react/api/hooks';
import { useFilter } from '@rollbook/react/navigation/url-state';
import { Button } from '@rollbook/react/ui/button';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { Table, type Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { formatNumber } from '@rollbook/react/ui/words';
import { graphql } from '../../generated';
import type { AdminWebhooksQuery } from '../../generated/graphql';
import { Deliveries, POLLED } from './deliveries';
import { NewWebhook } from './new-webhook';

const AdminWebhooks = graphql(`
  query AdminWebhooks {
    admin {
      webhooks {
        id
        url
        events
        createdAt
        pending
      }
    }
  }
`);
const RemoveWebhook = graphql(`
  mutation RemoveWebhook($id: ID!, $reason: String!) {
    removeWebhook(webhookId: $id, reason: $reason)
  }
`);

export function WebhooksPage() {
  const [chosen, choose] = useFilter('webhook');
  const query = useQuery(AdminWebhooks, {}, POLLED);
  const webhooks = query.data?.admin.webhooks ?? [];
  const shown = webhooks.find(({ id }) => id === chosen) ?? webhooks[0];

  const columns: Column<AdminWebhooksQuery['admin']['webhooks'][number]>[] = [
    { header: 'URL', cell: ({ url }) => <span className="font-mono text-xs wrap-anywhere">{url}</span> },
    { header: 'Events', cell: ({ events }) => events.join(', ') },
    { header: 'Added', cell: ({ createdAt }) => <TimeAgo at={createdAt} />, minor: true },
    { header: 'Pending', cell: ({ pending }) => formatNumber(pending), numeric: true },
    {
      header: 'Actions',
      numeric: true,
      cell: ({ id }) => (
        <Actions>
          {webhooks.length > 1 && (
            <Button
              small
              tone={id === shown?.id ? 'primary' : 'plain'}
              aria-pressed={id === shown?.id}
              onClick={() => choose(id)}
            >
              Deliveries
            </Button>
          )}
          <AdminAction
            danger
            label="Remove"
            title="Remove this webhook"
            description="Its pending deliveries are not made. A new webhook gets another secret."
            document={RemoveWebhook}
            variables={(reason) => ({ id, reason })}
          />
        </Actions>
      ),
    },
  ];

  return (
    <Page
      title="Webhooks"
      lead="Other systems that are told of matches and tournaments. A delivery that fails is tried again for three days."
      actions={<NewWebhook onMade={choose} />}
    >
      <Panel flush>
        <Loaded query={query}>
          {() => (
            <Table label="Webhooks" columns={columns} rows={webhooks} keyOf={({ id }) => id} empty="No webhook yet" />
          )}
        </Loaded>
      </Panel>
      {shown && <Deliveries id={shown.id} url={shown.url} />}
    </Page>
  );
}
