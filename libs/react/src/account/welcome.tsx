import { Zap } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useSession } from '../api/session';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { ErrorNote } from '../ui/states';
import { Tabs } from '../ui/tabs';
import { useEnterAsGuest, useHasGuest } from './guest';
import { PasswordLogIn } from './log-in-form';
import { ProviderButton } from './oidc';
import { RegisterForm } from './register-form';
import { useSignInOptions } from './sign-in-options';

interface WelcomeProps {
  /** Runs once the visitor is logged in. */
  onEnter?: () => void;
}

/** The ways in: as a guest, through the site's identity provider, by registering, and by logging in. */
export function Welcome({ onEnter }: WelcomeProps) {
  const { passwords } = useSignInOptions();
  const tabs = [
    { id: 'register', label: 'Make an account', content: <RegisterForm onEnter={onEnter} /> },
    { id: 'log-in', label: 'I have one', content: <PasswordLogIn onEnter={onEnter} /> },
  ];
  return (
    <div className="grid grid-cols-1 gap-3">
      <GuestButton onEnter={onEnter} />
      <ProviderButton />
      {passwords && (
        <Tabs
          label="Account"
          tabs={tabs.map((tab) => ({ ...tab, content: <div className="pt-4">{tab.content}</div> }))}
        />
      )}
    </div>
  );
}

export function GuestButton({ onEnter }: WelcomeProps) {
  const { mutate, isPending, error } = useEnterAsGuest(onEnter);
  const returning = useHasGuest() && !isPending && !error;
  return (
    <div className="grid gap-1.5">
      <Button tone="primary" icon={Zap} busy={isPending} onClick={() => mutate()}>
        {returning ? 'Go on as the same guest' : 'Play as a guest'}
      </Button>
      <p className="text-center text-xs text-muted">Nothing to type. This browser remembers you.</p>
      {error && <ErrorNote error={error} />}
    </div>
  );
}

/** A button for something that needs an account. A stranger is welcomed first, and then it is done. */
export function AccountButton({ run, ...button }: ComponentProps<typeof Button> & { run?: () => void }) {
  const { token } = useSession();
  if (token) return <Button {...button} onClick={run} />;
  return (
    <Dialog trigger={<Button {...button} />} title="Who is playing?" description="A guest’s matches are saved too.">
      <Welcome onEnter={run} />
    </Dialog>
  );
}

/** Shows its children once the visitor is logged in. */
export function WithAccount({ children }: { children: ReactNode }) {
  return useSession().token === null ? <Welcome /> : children;
}
