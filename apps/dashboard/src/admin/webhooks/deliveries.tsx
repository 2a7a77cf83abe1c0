import { wordsOf } from 'rollbook/engine';
import { Actions, AdminAction } from '@rollbook/react/admin/action';
import { useQuery } from '@rollbook/react/api/hooks';
import { useChoice, usePaging } from '@rollbook/react/navigation/url-state';
import { Badge } from '@rollbook/react/ui/badge';
import { Button } from '@rollbook/react/ui/button';
import { ChoiceFilter } from '@rollbook/react/ui/choice-filter';
import { JsonBlock } from '@rollbook/react/ui/code';
import { Dialog } from '@rollbook/react/ui/dialog';
import { PagedTable } from '@rollbook/react/ui/paged-table';
import type { Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { graphql } from '../../generated';
import type { AdminDeliveriesQuery } from '../../generated/graphql';

const AdminDeliveries = graphql(`
  query AdminDeliveries($webhookId: ID!, $state: DeliveryState, $after: String) {
    admin {
      webhookDeliveries(webhookId: $webhookId, state: $state, after: $after) {
        nodes {
          id
          event
          body
          state
          createdAt
          attempts
          answer
          dueAt
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);
const RepeatWebhookDelivery = graphql(`
  mutation RepeatWebhookDelivery($id: ID!, $reason: String!) {
    repeatWebhookDelivery(deliveryId: $id, reason: $reason)
  }
`);

const STATES = ['PENDING', 'SENT', 'FAILED'] as const;
const TONES = { PENDING: 'warn', SENT: 'good', FAILED: 'bad', WITHDRAWN: 'neutral' } as const;
/** The page polls, since an attempt is no event. */
export const POLLED = { refetchEveryMs: 2000 };

const COLUMNS: Column<AdminDeliveriesQuery['admin']['webhookDeliveries']['nodes'][number]>[] = [
  { header: 'Event', cell: ({ event }) => <span className="font-medium">{event}</span> },
  { header: 'Queued', cell: ({ createdAt }) => <TimeAgo at={createdAt} /> },
  {
    header: 'State',
    cell: ({ state }) => (
      <Badge dot tone={TONES[state]}>
        {wordsOf(state)}
      </Badge>
    ),
  },
  {
    header: 'Last answer',
    cell: ({ answer, attempts, dueAt }) =>
      attempts > 0 && (
        <div className="max-w-md text-xs wrap-anywhere">
          {answer}
          <p className="text-muted">
            Attempt {attempts}.{' '}
            {dueAt && (
              <>
                The next is <TimeAgo at={dueAt} />.
              </>
            )}
          </p>
        </div>
      ),
  },
  {
    header: 'Actions',
    numeric: true,
    cell: ({ id, event, body }) => (
      <Actions>
        <Dialog trigger={<Button small>Show</Button>} title={event} description={`webhook-id: ${id}`}>
          <JsonBlock label="Body" value={body} />
        </Dialog>
        <AdminAction
          label="Repeat"
          title={`Repeat this ${event}`}
          description="It is sent at once, with the same body and the same webhook-id."
          document={RepeatWebhookDelivery}
          variables={(reason) => ({ id, reason })}
        />
      </Actions>
    ),
  },
];

export function Deliveries({ id, url }: { id: string; url: string }) {
  const [state] = useChoice('state', STATES);
  const query = useQuery(AdminDeliveries, { webhookId: id, state, after: usePaging().after }, POLLED);
  return (
    <PagedTable
      titled
      label={`Deliveries to ${new URL(url).host}`}
      actions={<ChoiceFilter name="state" label="State" values={STATES} />}
      query={query}
      pick={({ admin }) => admin.webhookDeliveries}
      columns={COLUMNS}
      keyOf={(delivery) => delivery.id}
      empty={state ? `No delivery is marked ${state.toLowerCase()}` : 'No delivery in the last week'}
    />
  );
}
