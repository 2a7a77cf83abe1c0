import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatNumber } from '@rollbook/react/ui/words';
import { accountPath, characterPath, eventPath, eventsPath, itemPath } from '../paths';

interface Named {
  readonly id: string;
  readonly name: string;
}

/** Tables hold many of these, so none is fetched ahead. */
export function To({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link href={href} prefetch={false} className="link">
      <bdi className="wrap-break-word">{children}</bdi>
    </Link>
  );
}

export const AccountLink = ({ id, name }: Named) => <To href={accountPath(id)}>{name}</To>;
export const CharacterLink = ({ id, name }: Named) => <To href={characterPath(id)}>{name}</To>;
export const ItemLink = ({ id, name }: Named) => <To href={itemPath(id)}>{name}</To>;

export function EventLink({ position }: { position: number }) {
  return <To href={eventPath(position)}>{formatNumber(position)}</To>;
}

export function StreamLink({ stream }: { stream: string }) {
  return (
    <span title={stream} className="font-mono text-xs whitespace-nowrap">
      <To href={eventsPath({ stream })}>{stream.replace(/(-\w{8})\w+$/, '$1')}</To>
    </span>
  );
}
