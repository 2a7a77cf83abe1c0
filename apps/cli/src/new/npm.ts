import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tell } from '../output';

/** Runs npm, whose errors go to stderr. Gives whether it succeeded. On Windows a shell reads the arguments. */
export async function npm(args: readonly string[], cwd: string): Promise<boolean> {
  const child = spawn('npm', args, {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
    shell: process.platform === 'win32',
  });
  try {
    await once(child, 'close');
  } catch (error) {
    tell(`npm could not be started: ${error instanceof Error ? error.message : String(error)}`);
  }
  return child.exitCode === 0;
}
