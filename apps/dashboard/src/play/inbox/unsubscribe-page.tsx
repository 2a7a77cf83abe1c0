import { useMutation } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { withQuery } from '@rollbook/react/navigation/paths';
import { ButtonLink } from '@rollbook/react/ui/button';
import { Form } from '@rollbook/react/ui/form';
import { Notice } from '@rollbook/react/ui/notice';
import { Page } from '@rollbook/react/ui/page';
import { Panel } from '@rollbook/react/ui/panel';

async function unsubscribe(token: string): Promise<void> {
  const { ok, status } = await fetch(withQuery('/unsubscribe', { token }), { method: 'POST' });
  if (status === 404) throw new Error('That link is not valid. You can turn the mail off in Settings.');
  if (!ok) throw new Error('That did not work. Try again shortly.');
}

/** Where the link in a mail leads. It needs no log-in. */
export function UnsubscribePage() {
  const token = useSearchParams().get('token') ?? '';
  const task = useMutation({ mutationFn: unsubscribe });
  return (
    <div className="mx-auto mt-[8vh] w-full max-w-md">
      <Page title="No more mail?" lead="Your notifications will still wait for you in your inbox here.">
        <Panel>
          <div className="grid gap-3">
            {task.isSuccess ? (
              <Notice text="You are unsubscribed." />
            ) : (
              <Form submit="Unsubscribe" status={task} onSubmit={() => task.mutate(token)} />
            )}
            <ButtonLink href="/play/account/">Go to Settings</ButtonLink>
          </div>
        </Panel>
      </Page>
    </div>
  );
}
