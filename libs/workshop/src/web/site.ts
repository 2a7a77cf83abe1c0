import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FolderError } from '@rollbook/folders';
import { z } from 'rollbook/engine';
import { LOOPBACK } from './loopback';

const reportSchema = z.union([z.object({ url: z.string() }), z.object({ place: z.string(), problem: z.string() })]);
/** What the site's process sends once it serves, or has failed to. */
export type SiteReport = z.infer<typeof reportSchema>;

export interface SitePlan {
  /** The module that serves the game whose folder and id are its arguments, and sends a SiteReport. */
  readonly program: string;
  /** All of that process's environment, but for its address and its store. */
  readonly environment: Readonly<Record<string, string | undefined>>;
}

/**
 * The ordinary site, in a process of its own: a server's schema is fixed when it starts, and its database would hold
 * up the workshop. It starts when it is first asked for, and again after each save.
 */
export class Site {
  readonly #stores: string;
  #running: { readonly child: ChildProcess; readonly url: Promise<string> } | undefined;
  #leaving: ChildProcess | undefined;
  #stopped: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly plan: SitePlan,
    private readonly game: string,
    root: string,
    private readonly tell: (line: string) => void,
  ) {
    this.#stores = join(root, '.rollbook');
    this.#removeStores((pid) => !isAlive(pid));
  }

  /** Where it listens. `publicUrl` is the workshop's address, through which it is reached. */
  async url(id: string, publicUrl: string): Promise<string> {
    await this.#stopped;
    return (this.#running ??= this.#start(id, publicUrl)).url;
  }

  /** Lets it finish starting first, since requests are waiting for that. */
  stop(): void {
    const running = this.#running;
    if (!running) return;
    this.#running = undefined;
    const end = () => ended(running.child, 'SIGTERM');
    this.#stopped = running.url.then(end, end);
    this.#leaving = running.child;
  }

  async close(): Promise<void> {
    this.#stopped = new Promise(() => undefined);
    await Promise.all([this.#running?.child, this.#leaving].map((child) => ended(child, 'SIGKILL')));
    this.#removeStores((pid) => pid === process.pid);
  }

  #start(id: string, publicUrl: string) {
    const env = {
      ...this.plan.environment,
      HOST: LOOPBACK,
      PORT: '0',
      ROLLBOOK_PUBLIC_URL: publicUrl,
      ROLLBOOK_DATA: join(this.#stores, `dev-${process.pid}`),
    };
    this.tell('Starting the site…');
    const child = fork(this.plan.program, [this.game, id], { env });
    const url = new Promise<string>((resolve, reject) => {
      child.once('message', (message) => {
        const report = reportSchema.parse(message);
        if ('url' in report) resolve(report.url);
        else reject(new FolderError(report.place, report.problem));
      });
      child.once('error', reject).once('close', () => {
        reject(new Error('Its process has ended. The terminal says why.'));
        // One that could not start would fail in the same way until the next save.
        url.then(
          () => this.#running?.child === child && (this.#running = undefined),
          () => undefined,
        );
      });
    });
    return { child, url };
  }

  #removeStores(isDue: (pid: number) => boolean): void {
    const names = existsSync(this.#stores) ? readdirSync(this.#stores) : [];
    const due = names.filter((name) => /^dev-[1-9]\d*$/.test(name) && isDue(Number(name.slice('dev-'.length))));
    for (const name of due) rmSync(join(this.#stores, name), { recursive: true, force: true });
    if (due.length > 0 && due.length === names.length) rmdirSync(this.#stores);
  }
}

async function ended(child: ChildProcess | undefined, signal: NodeJS.Signals): Promise<void> {
  if (child?.kill(signal)) await once(child, 'exit');
}

function isAlive(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}
