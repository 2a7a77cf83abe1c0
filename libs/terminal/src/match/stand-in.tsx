import { useState } from 'react';
import { graphql } from '../generated';
import { useShell } from '../session/shell';
import { NARROW_WIDTH, Dialog } from '../widgets/dialog';
import { Lines } from '../widgets/lines';

const TakeSeatBack = graphql(`
  mutation TakeSeatBack($matchId: ID!, $commandId: ID) {
    takeSeatBack(matchId: $matchId, commandId: $commandId) {
      id
    }
  }
`);

/** Acting would take the seat back too, but the bot moves faster than a player can. */
export function StandIn({ matchId }: { readonly matchId: string }) {
  const { client, attempt } = useShell();
  const [watching, setWatching] = useState(false);
  if (watching) return null;
  return (
    <Dialog
      title="A bot is playing for you"
      width={NARROW_WIDTH}
      height={1}
      hints={['Enter take the seat back', 'Esc watch']}
      keys={{ enter: () => attempt(() => client.request(TakeSeatBack, { matchId })) }}
      close={() => setWatching(true)}
    >
      <Lines lines={['Your time ran out twice in a row.']} />
    </Dialog>
  );
}
