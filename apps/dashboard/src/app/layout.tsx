import { Suspense, type ReactNode } from 'react';
import { ApiProvider } from '@rollbook/react/api/provider';
import { Notices } from '../play/inbox/notices';
import { SessionGuard } from '../session/session-guard';
import { Masthead } from '../shell/masthead';
import { NextAddress, NextNavigation } from '../shell/router';
import { THEME_SCRIPT } from '../shell/theme-key';
import { Loading } from '@rollbook/react/ui/states';
import './styles.css';

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body className="flex min-h-dvh flex-col">
        <ApiProvider>
          <NextNavigation>
            <Masthead />
            <main id="content" className="flex grow flex-col">
              <Suspense fallback={<Loading />}>
                <NextAddress>
                  <SessionGuard>
                    {children}
                    <Notices />
                  </SessionGuard>
                </NextAddress>
              </Suspense>
            </main>
          </NextNavigation>
        </ApiProvider>
      </body>
    </html>
  );
}
