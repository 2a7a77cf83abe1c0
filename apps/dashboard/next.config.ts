import type { NextConfig } from 'next';
import { PHASE_DEVELOPMENT_SERVER } from 'next/constants';

const shared: NextConfig = {
  trailingSlash: true,
  // `npm run typecheck` does that.
  typescript: { ignoreBuildErrors: true },
  // Next.js would write files into the source, and ask the registry about upgrades.
  agentRules: false,
  experimental: { agentUpgrade: false },
};

/** `npm run dev` names the server, to which the API's routes are passed on. */
function development(server: string): NextConfig {
  return {
    ...shared,
    skipTrailingSlashRedirect: true,
    rewrites: () => [
      ...[
        '/graphql',
        '/healthz',
        '/account/export',
        '/site/:file',
        '/games/:hash/:file',
        '/builds/:game/:hash',
        '/matches/:id/record',
      ].map((source) => ({
        source,
        destination: server + source,
      })),
      // Only a path that has no page of its own comes this far.
      { source: '/:area(play|admin)/:route+', destination: '/:area/game-page/' },
    ],
  };
}

export default function config(phase: string): NextConfig {
  if (phase === PHASE_DEVELOPMENT_SERVER) return development(process.env.ROLLBOOK_URL ?? 'http://127.0.0.1:4000');
  return {
    ...shared,
    output: 'export',
    distDir: '../../dist/dashboard',
    // The server's half only renders the pages once. Writing a cache would slow the first build, which is most users' only one.
    experimental: {
      ...shared.experimental,
      serverMinification: false,
      turbopackSourceMaps: false,
      turbopackFileSystemCacheForBuild: false,
    },
  };
}
