import type { Viewer } from '@rollbook/engine';
import { useMutation } from '@tanstack/react-query';
import { Check, Copy, Link } from 'lucide-react';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/field';
import { replayPath } from './paths';

export function MomentLink({ id, version, viewer }: { id: string; version: number; viewer: Viewer }) {
  return (
    <Dialog
      trigger={<Button icon={Link}>Link</Button>}
      title="A link to this moment"
      description="Whoever opens it sees no more than their own account may."
    >
      <Address path={replayPath(id, { version, viewer })} />
    </Dialog>
  );
}

function Address({ path }: { path: string }) {
  const address = window.location.origin + path;
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(address) });
  return (
    <>
      <TextField
        label="Address"
        readOnly
        value={address}
        hint={copy.isError ? 'This browser lets no page copy. Copy it from the field.' : undefined}
        onFocus={({ target }) => target.select()}
      />
      <Button tone="primary" icon={copy.isSuccess ? Check : Copy} onClick={() => copy.mutate()}>
        {copy.isSuccess ? 'Copied' : 'Copy'}
      </Button>
    </>
  );
}
