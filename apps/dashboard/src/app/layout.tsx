import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { ApiProvider } from '../api/provider';
import { TableNotices } from '../play/queue/table-notices';
import { SessionGuard } from '../session/session-guard';
import { Masthead } from '../shell/masthead';
import { THEME_SCRIPT } from '../shell/theme-key';
import { AddressProvider } from '../ui/address';
import { Loading } from '../ui/states';
import './theme.css';

export const metadata: Metadata = {
  description: 'A game server that never loses a move and can prove what happened.',
};

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body className="flex min-h-dvh flex-col">
        <ApiProvider>
          <Masthead />
          <main id="content" className="flex grow flex-col">
            {/* The query string is unknown when the pages are exported. */}
            <Suspense fallback={<Loading />}>
              <AddressProvider>
                <SessionGuard>
                  {children}
                  <TableNotices />
                </SessionGuard>
              </AddressProvider>
            </Suspense>
          </main>
        </ApiProvider>
      </body>
    </html>
  );
}
