import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';

const PROGRAM = resolve('dist/node/rollbook.js');

/** The built server in a process of its own, away from any .env. */
export async function withServerProcess<Result>(
  env: Record<string, string>,
  work: (url: string) => Promise<Result> | Result,
) {
  const child = spawn(process.execPath, [PROGRAM, 'serve'], {
    cwd: tmpdir(),
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  try {
    const url = await new Promise<string>((ready, fail) => {
      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        const found = /is ready at (\S+)/.exec(text)?.[1];
        if (found) ready(found);
      });
      void ended.then(() => fail(new Error('The server did not start.')));
    });
    return await work(url);
  } finally {
    child.kill();
    await ended;
  }
}
