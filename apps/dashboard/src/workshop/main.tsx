// The workshop's page, and with `?as=` that of one of its frames. It is bundled apart, so that no server has its files.
import { captureOwnerStack } from 'react';
import { createRoot } from 'react-dom/client';
import { RollbookProvider } from '@rollbook/react/api/provider';
import { AddressProvider } from '@rollbook/react/navigation/address';
import { NavigationContext, type LinkProps } from '@rollbook/react/navigation/navigation';
import { playerPath } from '@rollbook/react/navigation/paths';
import { SeatPage } from './seat-page';
import { WorkshopPage } from './workshop-page';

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

/** What one of the host's widgets throws has no line of the screen in its stack, so those that drew it are added. */
function onCaughtError(thrown: unknown): void {
  if (thrown instanceof Error) thrown.stack = `${thrown.stack ?? ''}${captureOwnerStack() ?? ''}`;
  console.error(thrown);
}

const address = new URLSearchParams(window.location.search);
const viewer = address.get('as');

// A game's buttons may decline the focus. Its keys must still come to its frame, and not to the timeline.
window.addEventListener('pointerdown', () => window.focus(), { capture: true });

createRoot(document.getElementById('root') ?? document.body, { onCaughtError }).render(
  <RollbookProvider url="/dev">
    <NavigationContext value={NAVIGATION}>
      <AddressProvider routed={address}>{viewer ? <SeatPage viewer={viewer} /> : <WorkshopPage />}</AddressProvider>
    </NavigationContext>
  </RollbookProvider>,
);
