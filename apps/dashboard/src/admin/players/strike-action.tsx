import { AdminAction } from '@rollbook/react/admin/action';
import { graphql } from '../../generated';

const StrikeResults = graphql(`
  mutation StrikeResults($id: ID!, $reason: String!, $commandId: ID) {
    strikeResults(accountId: $id, reason: $reason, commandId: $commandId) {
      id
    }
  }
`);

export function StrikeAction({ id, name }: { id: string; name: string }) {
  return (
    <AdminAction
      danger
      label="Strike out results"
      title={`Strike out the results of ${name}?`}
      description="Their ratings and high scores in every game are deleted, and rivals get back the points that they lost in those matches. This cannot be undone, and it does not ban the player."
      document={StrikeResults}
      variables={(reason) => ({ id, reason })}
    />
  );
}
