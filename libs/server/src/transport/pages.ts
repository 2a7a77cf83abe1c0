import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { sep } from 'node:path';
import { Readable } from 'node:stream';
import fastifyStatic from '@fastify/static';
import type { Site } from '@rollbook/api';
import type { HostedGame } from '@rollbook/matches';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { brandPage } from '../site/brand-page';
import type { Branding } from '../site/branding';
import { identityOf } from '../site/identity';
import { serveSiteFiles } from '../site/site-files';
import { serveGamePages } from './game-pages';
import { revalidated } from './revalidated';

const INLINE_SCRIPT = /<script(?![^>]*\ssrc=)[^>]*>([^]*?)<\/script>/g;

/** A page may run our files and its own inline scripts, and talk to nothing but this server. */
function policyOf(html: string): string {
  const inline = [...html.matchAll(INLINE_SCRIPT)].map(
    ([, script = '']) => `'sha256-${hash('sha256', script, 'base64')}'`,
  );
  return [
    "default-src 'self'",
    `script-src 'self' ${inline.join(' ')}`,
    // React's style attributes, and the editor of GraphiQL.
    "style-src 'self' 'unsafe-inline'",
    "worker-src 'self' blob:",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export interface Pages {
  /** The folder of the built dashboard. */
  readonly root: string;
  readonly branding: Branding;
  readonly site: Site;
  readonly games: readonly HostedGame[];
}

interface PageFile {
  readonly path: string;
  readonly changedAt: number;
}

/** Serves the built dashboard as this site. It is a plugin of its own, so that its hook costs the API nothing. */
export async function servePages(server: FastifyInstance, { root, branding, site, games }: Pages): Promise<void> {
  const identity = identityOf(site.name, games);
  const found = new WeakMap<FastifyReply, PageFile>();
  const branded = new Map<string, { changedAt: number; html: string; policy: string }>();

  async function pageIn({ path, changedAt }: PageFile) {
    const known = branded.get(path);
    if (known?.changedAt === changedAt) return known;
    const html = brandPage(await readFile(path, 'utf8'), identity, branding, site.url);
    const page = { changedAt, html, policy: policyOf(html) };
    branded.set(path, page);
    return page;
  }

  server.addHook('onSend', async (_, reply, payload) => {
    const file = found.get(reply);
    if (!file) return payload;
    if (payload instanceof Readable) payload.destroy();
    const { html, policy } = await pageIn(file);
    // What was said of the file is not true of the page.
    reply.code(200).type('text/html; charset=utf-8').removeHeader('last-modified').removeHeader('content-length');
    reply.header('content-security-policy', policy).header('referrer-policy', 'no-referrer');
    return revalidated(reply, html);
  });
  await server.register(fastifyStatic, {
    root,
    redirect: true,
    acceptRanges: false,
    setHeaders(reply, path, { mtimeMs: changedAt }) {
      // These files have their contents' hash in their names.
      if (path.includes(`${sep}_next${sep}static${sep}`))
        reply.header('cache-control', 'public, max-age=31536000, immutable');
      if (path.endsWith('.html')) found.set(reply, { path, changedAt });
    },
  });
  serveGamePages(server, root, games);
  serveSiteFiles(server, identity, branding);
}
