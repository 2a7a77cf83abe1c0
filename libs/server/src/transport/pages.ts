import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import type { FastifyStaticOptions } from '@fastify/static';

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

/** How the built dashboard is served. */
export function pagesIn(root: string): FastifyStaticOptions {
  const policies = new Map<string, { changedAt: number; policy: string }>();
  return {
    root,
    redirect: true,
    setHeaders(reply, path, { mtimeMs: changedAt }) {
      // These files have their contents' hash in their names.
      if (path.includes(`${sep}_next${sep}static${sep}`))
        reply.header('cache-control', 'public, max-age=31536000, immutable');
      if (!path.endsWith('.html')) return;
      if (policies.get(path)?.changedAt !== changedAt)
        policies.set(path, { changedAt, policy: policyOf(readFileSync(path, 'utf8')) });
      reply.header('content-security-policy', policies.get(path)?.policy).header('referrer-policy', 'no-referrer');
    },
  };
}
