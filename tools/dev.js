// The server, restarted when its source changes, and the dashboard with hot reloading in front of it.
import { spawn, spawnSync } from 'node:child_process';
import { root } from './set-up.js';

const DASHBOARD_PORT = process.env.DASHBOARD_PORT ?? '3000';
const PORT = process.env.PORT ?? '4000';

const options = {
  cwd: root,
  stdio: 'inherit',
  env: {
    ...process.env,
    PORT,
    NEXT_TELEMETRY_DISABLED: '1',
    ROLLBOOK_URL: `http://127.0.0.1:${PORT}`,
    ROLLBOOK_PUBLIC_URL: `http://127.0.0.1:${DASHBOARD_PORT}`,
  },
};

if (spawnSync(process.execPath, ['tools/bundle.js'], options).status !== 0) process.exit(1);

const children = [
  ['tools/bundle.js', '--watch'],
  ['--watch-path=dist/games/defaults.json', '--watch-preserve-output', 'dist/node/rollbook.js', 'serve'],
  ['node_modules/next/dist/bin/next', 'dev', 'apps/dashboard', '--hostname', '127.0.0.1', '--port', DASHBOARD_PORT],
].map((args) => spawn(process.execPath, args, options));

function stopAll() {
  for (const child of children) child.kill();
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopAll);
for (const child of children) {
  child.on('exit', (code) => {
    process.exitCode ||= code ?? 0;
    stopAll();
  });
}
