import { AcceptBots, JoinQueue, LeaveQueue, WaitUpdated, type WaitFields } from 'rollbook/client';
import { useEffect, useState } from 'react';
import type { GameInfo } from '../session/open-session';
import { useShell } from '../session/shell';
import { Dialog } from '../widgets/dialog';
import { Lines } from '../widgets/lines';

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
  const [ticket, setTicket] = useState<WaitFields | null>(null);

  useEffect(() => {
    void attempt(() => client.request(JoinQueue, { game })).then((worked) => (worked ? setJoined(true) : close()));
  }, [client, game, attempt, close]);
  // Before joining, the subscription would tell of the player's previous wait.
  useEffect(() => {
    if (!joined) return;
    return client.subscribe(
      WaitUpdated,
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
      height={1}
      hints={[offersBots && 'B play bots instead, unrated', 'Esc stop']}
      keys={{ b: offersBots && (() => attempt(() => client.request(AcceptBots, { game }))) }}
      close={() => void attempt(leave)}
    >
      <Lines lines={[waits ? 'Looking for players near your rating…' : 'The wait has ended.']} />
    </Dialog>
  );
}
