import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { openEmbeddedToRead, type Database } from '@rollbook/event-store';
import { freePort } from '@rollbook/services';
import { CompiledQuery } from 'kysely';
import { Disk } from './disk';
import { ErrorLog } from './error-log';
import { NodeProcess } from './node-process';
import type { Site } from './site';

/** One node on the embedded database, on a modelled disk. */
export class EmbeddedSite implements Site {
  readonly errors = new ErrorLog();
  readonly env: { readonly ROLLBOOK_DATA: string; readonly ROLLBOOK_BOT_DELAY_MS: string };
  readonly url: string;
  readonly disk: Disk;
  readonly node: NodeProcess;
  readonly #home = mkdtempSync(join(tmpdir(), 'rollbook-faults-'));
  #copy: Promise<Database> | undefined;

  private constructor(
    readonly program: string,
    port: number,
  ) {
    this.env = { ROLLBOOK_DATA: join(this.#home, 'data'), ROLLBOOK_BOT_DELAY_MS: '100' };
    mkdirSync(this.env.ROLLBOOK_DATA, { mode: 0o755 });
    this.url = `http://127.0.0.1:${port}`;
    this.disk = new Disk(join(dirname(program), '../..'), this.#home);
    this.node = new NodeProcess(program, port, { ...this.env, ...this.disk.env }, this.errors);
  }

  static async start(program: string): Promise<EmbeddedSite> {
    const site = new EmbeddedSite(program, await freePort());
    try {
      await site.node.start();
      return site;
    } catch (error) {
      await site.remove();
      throw error;
    }
  }

  async query<Row extends object>(text: string, values: unknown[] = []): Promise<Row[]> {
    const { sql } = await (this.#copy ??= openEmbeddedToRead(this.env.ROLLBOOK_DATA));
    return (await sql.executeQuery<Row>(CompiledQuery.raw(text, values))).rows;
  }

  async forgetCopy(): Promise<void> {
    const copy = this.#copy;
    this.#copy = undefined;
    await (await copy)?.close();
  }

  async remove(): Promise<void> {
    await this.node.end('SIGKILL');
    await this.forgetCopy().finally(() => rmSync(this.#home, { recursive: true, force: true }));
  }
}
