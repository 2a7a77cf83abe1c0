'use client';

import { createContext, use, type ComponentProps, type ComponentType } from 'react';

export interface LinkProps extends ComponentProps<'a'> {
  href: string;
}

interface Navigation {
  readonly Link: ComponentType<LinkProps>;
  readonly pathname: string;
  readonly navigate: (href: string) => void;
}

/** The host's router. */
export const NavigationContext = createContext<Navigation | null>(null);

function useRouter(): Navigation {
  const navigation = use(NavigationContext);
  if (!navigation) throw new Error('The page lacks a NavigationContext.');
  return navigation;
}

/** The path of the page on show, and a way to another page of the site. */
export function useNavigation(): Omit<Navigation, 'Link'> {
  return useRouter();
}

/** A link to another page of the site, which opens without a reload. */
export function Link(props: LinkProps) {
  const router = useRouter();
  return <router.Link {...props} />;
}
