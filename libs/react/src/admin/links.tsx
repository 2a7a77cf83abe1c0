import type { ReactNode } from 'react';
import { Link } from '../navigation/navigation';
import { accountPath, eventPath, eventsPath } from '../navigation/paths';
import { formatNumber } from '../ui/words';

interface Named {
  readonly id: string;
  readonly name: string;
}

/** A link in a sentence or a table. Tables hold many, so its page is not fetched ahead. */
export function TextLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link href={href} className="link">
      <bdi className="wrap-break-word">{children}</bdi>
    </Link>
  );
}

export const AccountLink = ({ id, name }: Named) => <TextLink href={accountPath(id)}>{name}</TextLink>;

export function EventLink({ position }: { position: number }) {
  return <TextLink href={eventPath(position)}>{formatNumber(position)}</TextLink>;
}

export function StreamLink({ stream }: { stream: string }) {
  return (
    <span title={stream} className="font-mono text-xs whitespace-nowrap">
      <TextLink href={eventsPath({ stream })}>{stream.replace(/(-\w{8})\w+$/, '$1')}</TextLink>
    </span>
  );
}
