import { Link } from 'lucide-react';
import type { Viewer } from 'rollbook/engine';
import { replayPath } from '@rollbook/react/navigation/paths';
import { Button } from '@rollbook/react/ui/button';
import { CopyField } from '@rollbook/react/ui/copy-field';
import { Dialog } from '@rollbook/react/ui/dialog';

export function MomentLink({ id, version, viewer }: { id: string; version: number; viewer: Viewer }) {
  return (
    <Dialog
      trigger={<Button icon={Link}>Link</Button>}
      title="A link to this moment"
      description="Whoever opens it sees no more than their own account may."
    >
      <CopyField label="Address" value={window.location.origin + replayPath(id, { version, viewer })} />
    </Dialog>
  );
}
