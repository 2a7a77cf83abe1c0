import { useQuery } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { Button } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Facts } from '@rollbook/react/ui/panel';
import { Loaded } from '@rollbook/react/ui/states';
import { formatNumber } from '@rollbook/react/ui/words';
import type { Verdict } from './verify';

const SIGHTINGS: Record<Verdict['seen'], string> = {
  before: 'The secret fits the commitment that this browser saw before the match began.',
  during: 'The secret fits the commitment that this browser saw when it first opened the match.',
  never:
    'The secret fits the commitment. This browser did not see the match in play, so it takes that from the server.',
};

export function VerifyDialog({ matchId }: { matchId: string }) {
  return (
    <Dialog
      trigger={<Button icon={ShieldCheck}>Verify the dice</Button>}
      title="Verify the dice"
      description="The server committed to a secret before the first roll. Your browser checks the match against it."
    >
      <Verification matchId={matchId} />
    </Dialog>
  );
}

function Verification({ matchId }: { matchId: string }) {
  const query = useQuery({
    queryKey: ['verdict', matchId],
    queryFn: async () => (await import('./verify')).verifyMatch(matchId),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ commitment, secret, seen, events }) => (
        <div role="status" className="grid gap-3 text-sm">
          <p className="flex items-center gap-2 font-display text-xl text-good">
            <ShieldCheck /> {events === null ? 'The secret checks out' : 'The dice check out'}
          </p>
          <p>{SIGHTINGS[seen]}</p>
          <p>
            {events === null
              ? 'This page does not have the rules of this game. Whoever has them can check each roll in its record.'
              : `Every action was played again with that secret, and all ${formatNumber(events)} events came out the same.`}
          </p>
          <Facts facts={{ Commitment: <code>{commitment}</code>, Secret: <code>{secret}</code> }} />
        </div>
      )}
    </Loaded>
  );
}
