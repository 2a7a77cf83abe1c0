import { JoinLobby } from 'rollbook/client';
import { graphql } from '../generated';
import { dim } from '../screen/text';
import { useShell } from '../session/shell';
import { REFRESH_MS, useQuery } from '../session/use-query';
import type { Choice } from '../widgets/choice';
import { Picker } from '../widgets/picker';
import { useMarkSeen } from './use-mark-seen';

const ReadInbox = graphql(`
  query ReadInbox {
    me {
      notifications(first: 100) {
        nodes {
          id
          text
          seen
          match {
            id
          }
          lobby {
            id
            invitedBy {
              id
            }
          }
        }
      }
    }
  }
`);

const Decline = graphql(`
  mutation DeclineToPlay($lobbyId: ID!, $commandId: ID) {
    declineInvitation(lobbyId: $lobbyId, commandId: $commandId) {
      id
    }
  }
`);

export function InboxDialog({ close }: { readonly close: () => void }) {
  const { client, attempt, go, showNotice } = useShell();
  const answer = useQuery(ReadInbox, {}, { everyMs: REFRESH_MS });
  const notifications = answer?.me?.notifications?.nodes ?? [];
  useMarkSeen(notifications.filter(({ seen }) => !seen));

  function answers(lobbyId: string): Partial<Choice> {
    const accept = () => client.request(JoinLobby, { lobbyId }).then(() => go({ at: 'lobby', id: lobbyId }));
    const decline = () => client.request(Decline, { lobbyId }).then(() => showNotice('You have declined.'));
    return {
      detail: [dim('Enter accepts the invitation, and D declines it.')],
      choose: () => attempt(accept),
      keys: { d: () => void attempt(decline) },
    };
  }

  const choices = notifications.map(({ id, text, match, lobby }): Choice => {
    const route = match ? { at: 'match' as const, id: match.id } : lobby && { at: 'lobby' as const, id: lobby.id };
    return { id, label: text, ...(route && { choose: () => go(route) }), ...(lobby?.invitedBy && answers(lobby.id)) };
  });
  return <Picker title="Inbox" choices={choices} empty={answer ? 'Nothing yet.' : 'Loading…'} close={close} />;
}
