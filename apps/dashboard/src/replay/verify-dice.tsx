import { Dices } from 'lucide-react';
import { useState } from 'react';
import { counted, hex256, sum } from 'rollbook/engine';
import { sightingOf } from '@rollbook/react/api/commitments';
import { Button } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { TextField } from '@rollbook/react/ui/field';
import { Form } from '@rollbook/react/ui/form';
import { Facts } from '@rollbook/react/ui/panel';
import { useMutation } from '@tanstack/react-query';
import { readRecord } from '../matches/record';
import { Sound } from '../matches/sound';
import type { ReplaySource } from './replay-source';

interface Evidence {
  source: Pick<ReplaySource, 'id' | 'assets'>;
  record: () => Promise<Blob>;
}

export function VerifyDice(evidence: Evidence) {
  return (
    <Dialog
      trigger={
        <Button tone="primary" icon={Dices}>
          Verify the dice
        </Button>
      }
      title="Verify the dice"
      description="Your browser plays the match again from its secret and its actions, and compares every event and roll."
    >
      <Verifier {...evidence} />
    </Dialog>
  );
}

function commitmentIn(typed: string): string | undefined {
  const commitment = typed.trim().toLowerCase();
  if (commitment === '') return undefined;
  if (!hex256.safeParse(commitment).success) throw new Error('A commitment is 64 hex digits.');
  return commitment;
}

function Verifier({ source: { id, assets }, record }: Evidence) {
  const [progress, setProgress] = useState(0);
  const verify = useMutation({
    gcTime: 0,
    async mutationFn(typed: string) {
      const commitment = commitmentIn(typed);
      setProgress(0);
      const { header, entries } = await readRecord(await record(), {
        assetsOf: () => assets,
        commitment,
        onProgress: setProgress,
      });
      if (header.match !== id) throw new Error('The server sent the record of another match.');
      return {
        header,
        rolls: sum(entries.map(({ cause }) => cause?.rolls.length ?? 0)),
        tied: commitment !== undefined,
      };
    },
  });
  const { data } = verify;
  return (
    <Form submit="Verify in this browser" status={verify} onSubmit={(field) => verify.mutate(field('commitment'))}>
      <TextField
        label="Commitment (optional)"
        name="commitment"
        defaultValue={sightingOf(id)?.commitment}
        autoComplete="off"
        spellCheck={false}
        hint="The one that you were shown before the match. Without it, the record's own is believed."
      />
      {verify.isPending && <progress aria-label="Verified so far" value={progress} className="w-full" />}
      <div role="status" className="empty:hidden">
        {data && (
          <Sound>
            <p>
              All {counted(data.header.events, 'event')}, with {counted(data.rolls, 'open roll')}, follow from{' '}
              {data.tied ? 'your' : "the record's"} commitment and the recorded actions.
            </p>
            <Facts
              facts={{ Commitment: <Hex>{data.header.commitment}</Hex>, Secret: <Hex>{data.header.secret}</Hex> }}
            />
            <p className="text-xs text-muted">
              This does not prove the players’ names, who sent the actions, or that the operator did not look ahead.
            </p>
          </Sound>
        )}
      </div>
    </Form>
  );
}

function Hex({ children }: { children: string }) {
  return <code className="font-mono text-xs">{children}</code>;
}
