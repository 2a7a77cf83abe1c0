import { useEffect, useState } from 'react';
import { graphql } from '../generated';
import type { TicketFragment } from '../generated/graphql';
import type { GameInfo } from '../session/greet';
import { useShell } from '../session/shell';
import { NARROW_WIDTH, Dialog } from '../widgets/dialog';
import { Lines } from '../widgets/lines';

graphql(`
  fragment Ticket on QuickMatch {
    status
    botsOffered
    match {
      id
    }
  }
`);

const JoinQueue = graphql(`
  mutation JoinQueue($game: ID!, $commandId: ID) {
    joinQuickMatch(game: $game, commandId: $commandId) {
      version
    }
  }
`);

const LeaveQueue = graphql(`
  mutation LeaveQueue($game: ID!, $commandId: ID) {
    leaveQuickMatch(game: $game, commandId: $commandId) {
      ...Ticket
    }
  }
`);

const AcceptBots = graphql(`
  mutation AcceptBots($game: ID!, $commandId: ID) {
    acceptBots(game: $game, commandId: $commandId) {
      version
    }
  }
`);

const QueueUpdated = graphql(`
  subscription QueueUpdated($game: ID!) {
    quickMatchUpdated(game: $game) {
      ...Ticket
    }
  }
`);

/** Waits for a rated match against players of a near rating. */
export function QuickMatch({
  game: { id: game, title },
  close,
}: {
  readonly game: GameInfo;
  readonly close: () => void;
}) {
  const { client, attempt, go, report } = useShell();
  const [joined, setJoined] = useState(false);
  const [ticket, setTicket] = useState<TicketFragment | null>(null);

  useEffect(() => {
    void attempt(() => client.request(JoinQueue, { game })).then((worked) => (worked ? setJoined(true) : close()));
  }, [client, game, attempt, close]);
  // Before joining, the subscription would tell of the player's previous wait.
  useEffect(() => {
    if (!joined) return;
    return client.subscribe(
      QueueUpdated,
      { game },
      { next: ({ quickMatchUpdated }) => setTicket(quickMatchUpdated), error: report },
    );
  }, [client, game, joined, report]);
  useEffect(() => {
    if (ticket?.match) go({ at: 'match', id: ticket.match.id });
  }, [ticket, go]);

  const waits = (ticket?.status ?? 'WAITING') === 'WAITING';
  const offersBots = waits && ticket?.botsOffered === true;
  async function leave() {
    const left = waits ? (await client.request(LeaveQueue, { game })).leaveQuickMatch : null;
    if (left?.match) setTicket(left);
    else close();
  }
  return (
    <Dialog
      title={`${title}: quick match`}
      width={NARROW_WIDTH}
      height={1}
      hints={[offersBots && 'B play bots instead, unrated', 'Esc stop']}
      keys={{ b: offersBots && (() => attempt(() => client.request(AcceptBots, { game }))) }}
      close={() => void attempt(leave)}
    >
      <Lines lines={[waits ? 'Looking for players near your rating…' : 'The wait has ended.']} />
    </Dialog>
  );
}
