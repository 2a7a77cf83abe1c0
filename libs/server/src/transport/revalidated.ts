import { hash } from 'node:crypto';
import type { FastifyReply } from 'fastify';

/** The body to send, or none if the browser has it already. It asks each time, so a change of settings shows at once. */
export function revalidated(reply: FastifyReply, body: string | Buffer): string | Buffer {
  const etag = `"${hash('sha1', body, 'base64url')}"`;
  reply.header('etag', etag).header('cache-control', 'no-cache');
  if (!reply.request.headers['if-none-match']?.includes(etag)) return body;
  reply.code(304);
  return '';
}
