declare const process: { readonly env: { readonly NODE_ENV?: string } };

const DEFAULT_NAME = 'Rollbook';

let served: string | undefined;

function siteName(): string {
  // The server puts the name in the placeholder's place in each exported page, so hydration finds the text that it expects.
  if (typeof document === 'undefined') return process.env.NODE_ENV === 'production' ? '%SITE_NAME%' : DEFAULT_NAME;
  return (served ??= document.querySelector<HTMLMetaElement>('meta[name=application-name]')?.content ?? DEFAULT_NAME);
}

/** The site that serves this page. `isNamed` is not known when the pages are exported, so no first render may depend on it. */
export function useSite(): { name: string; isNamed: boolean } {
  const name = siteName();
  return { name, isNamed: name !== DEFAULT_NAME };
}

/** Names the browser's tab: the page's own title, and then the site's name. */
export function Title({ children }: { children?: string }) {
  const { name } = useSite();
  return <title>{children === undefined || children === name ? name : `${children} · ${name}`}</title>;
}
