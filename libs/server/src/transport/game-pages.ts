import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CannotStart } from '@rollbook/event-store';
import type { HostedGame } from '@rollbook/matches';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';

/** In each area of the dashboard, the page that loads and shows whichever game's page the address names. */
const HOST_PAGE = 'game-page';

function routesOf({ browserFiles }: HostedGame): string[] {
  const listed = browserFiles.get('routes.json');
  return listed ? z.array(z.string()).parse(JSON.parse(new TextDecoder().decode(listed))) : [];
}

/** Serves the routes that the games' pages.tsx name, from the built dashboard in `root`. */
export function serveGamePages(server: FastifyInstance, root: string, games: readonly HostedGame[]): void {
  const owners = new Map<string, string>();
  for (const hosted of games) {
    for (const route of routesOf(hosted)) {
      const [, area = '', section = ''] = route.split('/');
      const owner = existsSync(join(root, area, section)) ? 'the dashboard' : owners.get(route);
      if (owner) throw new CannotStart(`${hosted.game.title} cannot have the route ${route}: it belongs to ${owner}.`);
      owners.set(route, hosted.game.title);

      server.get(route.slice(0, -1), ({ url }, reply) => reply.redirect(url.replace(/^[^?]*/, route), 301));
      server.get(route, (_, reply) => reply.sendFile(`${area}/${HOST_PAGE}/index.html`));
      // Next.js fetches files beside a page when a link leads to it.
      server.get<{ Params: { file: string } }>(`${route}:file(^[\\w.-]+\\.txt$)`, ({ params }, reply) =>
        reply.sendFile(`${area}/${HOST_PAGE}/${params.file}`),
      );
    }
  }
}
