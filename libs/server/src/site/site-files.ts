import type { FastifyInstance } from 'fastify';
import { revalidated } from '../transport/revalidated';
import type { Branding } from './branding';
import type { Identity } from './identity';
import { drawIcon, type Icon } from './logo';

/** Android may crop a maskable icon to a circle of 80 %, and iOS paints black where an icon is clear. */
const ICONS: Record<string, Icon> = {
  'icon-192.png': { pixels: 192 },
  'icon-512.png': { pixels: 512 },
  'icon-maskable.png': { pixels: 512, share: 0.56 },
  'apple-touch-icon.png': { pixels: 180, share: 0.76 },
  'preview.png': { pixels: 600, share: 0.76 },
};

/** An SVG that is opened by itself is a page of this origin, and must run no script. */
const INERT = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";

function manifestOf({ name, description }: Identity, { colour }: Branding) {
  const icon = (file: string, purpose: string) => {
    const pixels = String(ICONS[file]?.pixels);
    return { src: `/site/${file}`, sizes: `${pixels}x${pixels}`, type: 'image/png', purpose };
  };
  return {
    id: '/',
    name,
    short_name: name,
    description,
    start_url: '/',
    scope: '/',
    display: 'standalone',
    theme_color: colour,
    background_color: colour,
    icons: [icon('icon-192.png', 'any'), icon('icon-512.png', 'any'), icon('icon-maskable.png', 'maskable')],
  };
}

/** Serves what is under /site/. Each file is made when it is first asked for. */
export function serveSiteFiles(server: FastifyInstance, identity: Identity, branding: Branding): void {
  function serve(file: string, type: string, make: () => string | Buffer | Promise<Buffer>) {
    let made: ReturnType<typeof make> | undefined;
    server.get(`/site/${file}`, async (_, reply) =>
      revalidated(reply.type(type).header('content-security-policy', INERT), await (made ??= make())),
    );
  }

  const { logo, css, colour } = branding;
  serve('logo', logo.shown.type, () => logo.shown.body);
  serve('manifest.webmanifest', 'application/manifest+json', () => JSON.stringify(manifestOf(identity, branding)));
  if (css !== null) serve('theme.css', 'text/css; charset=utf-8', () => css);
  for (const [file, icon] of Object.entries(ICONS)) serve(file, 'image/png', () => drawIcon(logo, icon, colour));
}
