import { TakeSeatBack } from 'rollbook/client';
import { useState } from 'react';
import { useShell } from '../session/shell';
import { Dialog } from '../widgets/dialog';
import { Lines } from '../widgets/lines';

/** Acting would take the seat back too, but the bot moves faster than a player can. */
export function StandIn({ matchId }: { readonly matchId: string }) {
  const { client, attempt } = useShell();
  const [watching, setWatching] = useState(false);
  if (watching) return null;
  return (
    <Dialog
      title="A bot is playing for you"
      height={1}
      hints={['Enter take the seat back', 'Esc watch']}
      keys={{ enter: () => attempt(() => client.request(TakeSeatBack, { matchId })) }}
      close={() => setWatching(true)}
    >
      <Lines lines={['Your time ran out twice in a row.']} />
    </Dialog>
  );
}
