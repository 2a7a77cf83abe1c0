import { useMutation as useTask } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { forgetGuest, useKeptPassword } from '@rollbook/react/account/guest';
import { api } from '@rollbook/react/api/client';
import { fetchFile } from '@rollbook/react/api/fetch-file';
import { useEndSession } from '@rollbook/react/api/session';
import { Button } from '@rollbook/react/ui/button';
import { Dialog } from '@rollbook/react/ui/dialog';
import { Panel } from '@rollbook/react/ui/panel';
import { saveFile } from '@rollbook/react/ui/save-file';
import { ErrorNote } from '@rollbook/react/ui/states';
import { graphql } from '../../generated';
import type { MyAccount } from './my-account';
import { OwnerForm } from './owner-form';

const EraseMe = graphql(`
  mutation EraseMe($password: String) {
    eraseMe(password: $password)
  }
`);

export function DataPanel({ account, onErased }: { account: MyAccount; onErased: () => void }) {
  const kept = useKeptPassword(account.email);
  const endSession = useEndSession();
  const download = useTask({
    mutationFn: async () => saveFile(await fetchFile('/account/export'), `player-${account.id}.json`),
  });
  const erase = useTask({
    gcTime: 0,
    async mutationFn(password: string | null) {
      await endSession(() => api().request(EraseMe, { password }));
      if (account.guest || kept) forgetGuest();
      onErased();
    },
  });
  return (
    <Panel title="Your data">
      <div className="grid grid-cols-1 gap-3">
        <p className="text-sm text-muted">
          One JSON file has your account, all that you wrote, and your matches and ratings.
        </p>
        <Button icon={Download} busy={download.isPending} onClick={() => download.mutate()}>
          Download my data
        </Button>
        {download.error && <ErrorNote error={download.error} />}
        <Dialog
          trigger={
            <Button tone="danger" icon={Trash2}>
              Erase my account
            </Button>
          }
          title="Erase your account?"
          description="Your name, email, messages and every way in are deleted, and nobody can bring them back. Your matches stay, as those of an erased player, and any that you are playing runs out of time."
        >
          <OwnerForm
            danger
            account={account}
            submit="Erase it for good"
            status={erase}
            onSubmit={(password) => erase.mutate(password)}
          />
        </Dialog>
      </div>
    </Panel>
  );
}
