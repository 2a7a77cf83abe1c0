import { AdminAction } from '@rollbook/react/admin/action';
import { CopyField } from '@rollbook/react/ui/copy-field';
import { Checkbox, TextField } from '@rollbook/react/ui/field';
import { graphql } from '../../generated';

const CreateWebhook = graphql(`
  mutation CreateWebhook($url: String!, $events: [String!]!, $reason: String!) {
    createWebhook(url: $url, events: $events, reason: $reason) {
      id
      secret
    }
  }
`);

const EVENTS = ['match.started', 'match.ended', 'turn.began', 'tournament.ended'];

export function NewWebhook({ onMade }: { onMade: (id: string) => void }) {
  return (
    <AdminAction
      label="Add a webhook"
      title="Add a webhook"
      description="From now on, each chosen event is posted to it as signed JSON."
      document={CreateWebhook}
      variables={(reason, field) => ({ url: field('url'), events: EVENTS.filter(field), reason })}
      onDone={({ createWebhook }) => onMade(createWebhook.id)}
      outcome={({ createWebhook }) => (
        <CopyField
          label="Signing secret"
          hint="It is shown only this once. The receiver checks each message with it."
          value={createWebhook.secret}
        />
      )}
    >
      <TextField
        label="URL"
        name="url"
        type="url"
        placeholder="https://example.com/hooks"
        autoComplete="off"
        required
      />
      <fieldset className="grid sm:grid-cols-2">
        <legend className="caption">Events</legend>
        {EVENTS.map((event) => (
          <Checkbox key={event} label={event} name={event} defaultChecked={event === 'match.ended'} />
        ))}
      </fieldset>
    </AdminAction>
  );
}
