import { Bell as BellIcon } from 'lucide-react';
import { useSession } from '@rollbook/react/api/session';
import { ButtonLink } from '@rollbook/react/ui/button';
import { useUnseen } from './unseen';

export const INBOX_PATH = '/play/inbox/';
const MOST_SHOWN = 99;

export function Bell() {
  const { token } = useSession();
  const { count } = useUnseen();
  if (!token) return null;
  const label = count === 0 ? 'Inbox' : `Inbox, ${count} unseen`;
  return (
    <ButtonLink small tone="quiet" href={INBOX_PATH} aria-label={label} title={label} className="relative w-8 px-0!">
      <BellIcon size={16} />
      {count > 0 && (
        <span className="absolute -top-0.5 left-4 grid h-4 min-w-4 place-items-center rounded-full bg-on-binding px-1 text-[0.625rem] leading-none font-bold text-binding">
          {Math.min(count, MOST_SHOWN)}
        </span>
      )}
    </ButtonLink>
  );
}
