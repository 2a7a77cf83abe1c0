'use client';

import { AddressProvider } from '@rollbook/react/navigation/address';
import { NavigationContext } from '@rollbook/react/navigation/navigation';
import Link from 'next/link';
import { usePathname, useRouter, useSearchParams } from 'next/navigation';
import { useMemo, type ReactNode } from 'react';

/** Gives Next.js's router to the components of `rollbook/react`. */
export function NextNavigation({ children }: { children: ReactNode }) {
  const router = useRouter();
  const pathname = usePathname();
  const navigation = useMemo(
    () => ({ Link, pathname, navigate: (href: string) => router.push(href) }),
    [pathname, router],
  );
  return <NavigationContext value={navigation}>{children}</NavigationContext>;
}

/** Gives them the query string. It is unknown when the pages are exported, so this needs a Suspense around it. */
export function NextAddress({ children }: { children: ReactNode }) {
  return <AddressProvider routed={useSearchParams()}>{children}</AddressProvider>;
}
