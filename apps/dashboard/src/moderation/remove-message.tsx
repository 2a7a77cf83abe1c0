import { AdminAction } from '@rollbook/react/admin/action';
import { graphql } from '../generated';

const RemoveMessage = graphql(`
  mutation RemoveMessage($id: ID!, $reason: String!, $commandId: ID) {
    removeMessage(messageId: $id, reason: $reason, commandId: $commandId)
  }
`);

export function Quote({ text }: { text: string }) {
  return (
    <blockquote className="border-l-2 border-edge pl-2 text-sm wrap-anywhere whitespace-pre-wrap">
      <bdi>{text}</bdi>
    </blockquote>
  );
}

export function RemoveMessageAction({ id, from, text }: { id: string; from: { name: string }; text: string }) {
  return (
    <AdminAction
      danger
      label="Remove"
      title={`Remove this message of ${from.name}?`}
      description="It leaves the chat at once, for everyone. This cannot be undone."
      document={RemoveMessage}
      variables={(reason) => ({ id, reason })}
    >
      <Quote text={text} />
    </AdminAction>
  );
}
