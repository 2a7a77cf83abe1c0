import { until } from '@rollbook/harness';

export const INVITE = 'mutation ($id: ID!, $who: ID!) { invite(lobbyId: $id, accountId: $who) { id } }';
export const MARK_SEEN = 'mutation ($ids: [ID!]) { markSeen(ids: $ids) }';

const FIELDS = 'id kind text path seen from { id } lobby { id } match { id }';

/** Waits until the inboxes hold all that has happened. */
export const caughtUp = ({ store }) =>
  until(async () => (await store.followers.lags()).find(({ name }) => name === 'notifications').lag === 0);

export async function inboxOf(node, visitor) {
  await caughtUp(node);
  return (await visitor.ask(`{ me { notifications(first: 100) { nodes { ${FIELDS} } } } }`)).notifications.nodes;
}

export const textsOf = async (node, visitor) => (await inboxOf(node, visitor)).map(({ text }) => text);
