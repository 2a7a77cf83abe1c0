'use client';

import { AddressProvider } from '@rollbook/react/navigation/address';
import { NavigationContext, type LinkProps } from '@rollbook/react/navigation/navigation';
import NextLink from 'next/link';
import { usePathname, useRouter, useSearchParams } from 'next/navigation';
import { useMemo, useState, type ReactNode } from 'react';

/** Fetches its page once it is pointed at. Next.js would fetch that of every link in sight, which doubles a page's requests. */
function Link(props: LinkProps) {
  const [wanted, setWanted] = useState(false);
  return <NextLink prefetch={wanted && null} onPointerEnter={() => setWanted(true)} {...props} />;
}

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
