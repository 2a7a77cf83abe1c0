import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { RollbookProvider } from '@rollbook/react/api/provider';
import { AddressProvider } from '@rollbook/react/navigation/address';
import { NavigationContext, type LinkProps } from '@rollbook/react/navigation/navigation';
import { playerPath } from '@rollbook/react/navigation/paths';

/** Links lead to the site, in another tab. The players here have no page there. */
function Link({ href, children, ...rest }: LinkProps) {
  if (href.startsWith(playerPath(''))) return <span className="font-medium">{children}</span>;
  return (
    <a href={href} target="_blank" {...rest}>
      {children}
    </a>
  );
}

const NAVIGATION = { Link, pathname: '/play/match/', navigate: (href: string) => void window.open(href) };

/** Gives a page what Next.js gives those of the site. The workshop is bundled apart, so that no server has its files. */
export function mount(page: ReactNode): void {
  createRoot(document.getElementById('root') ?? document.body).render(
    <RollbookProvider url="/dev">
      <NavigationContext value={NAVIGATION}>
        <AddressProvider routed={new URLSearchParams(window.location.search)}>{page}</AddressProvider>
      </NavigationContext>
    </RollbookProvider>,
  );
}
