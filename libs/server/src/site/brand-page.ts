import escapeHtml from 'escape-html';
import type { Branding } from './branding';
import type { Identity } from './identity';

/** What the exported pages have where the name belongs. `useSite` in libs/react writes it, and reads `application-name`. */
const NAME_PLACEHOLDER = '%SITE_NAME%';

/** Makes an exported page this site's own. Crawlers run no script, so that cannot be left to the browser. */
export function brandPage(html: string, identity: Identity, branding: Branding, url: string): string {
  const name = escapeHtml(identity.name);
  const tags = headTags(identity, branding, url).join('');
  // Functions, since a `$` has a meaning in a replacement that is a string.
  return html.replaceAll(NAME_PLACEHOLDER, () => name).replace('</head>', (end) => tags + end);
}

function headTags({ name, headline, description }: Identity, { logo, css, colour }: Branding, url: string): string[] {
  const named = {
    'application-name': name,
    'apple-mobile-web-app-title': name,
    description,
    'theme-color': colour,
    'twitter:card': 'summary',
  };
  // No og:url: it would make the link to a lobby lead to the page without its query string.
  const openGraph = {
    type: 'website',
    site_name: name,
    title: headline,
    description,
    image: `${url}/site/preview.png`,
  };
  return [
    ...Object.entries(named).map(([key, text]) => `<meta name="${key}" content="${escapeHtml(text)}"/>`),
    ...Object.entries(openGraph).map(([key, text]) => `<meta property="og:${key}" content="${escapeHtml(text)}"/>`),
    '<link rel="icon" href="/site/icon-192.png" type="image/png" sizes="192x192"/>',
    logo.shown.type === 'image/svg+xml' ? '<link rel="icon" href="/site/logo" type="image/svg+xml" sizes="any"/>' : '',
    '<link rel="apple-touch-icon" href="/site/apple-touch-icon.png"/>',
    '<link rel="manifest" href="/site/manifest.webmanifest"/>',
    css === null ? '' : '<link rel="stylesheet" href="/site/theme.css"/>',
  ];
}
