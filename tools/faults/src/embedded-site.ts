import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { openEmbeddedToRead } from '@rollbook/event-store';
import { CompiledQuery } from 'kysely';
import { itemAt } from 'rollbook/engine';
import { Disk } from './disk';
import type { NodeProcess } from './node-process';
import { Site, type Query } from './site';

/** One node on the embedded database, on a modelled disk. */
export class EmbeddedSite extends Site {
  readonly env = { ROLLBOOK_DATA: join(this.home, 'data') };
  readonly disk = new Disk(this.root, this.home);

  static async start(program: string): Promise<EmbeddedSite> {
    const site = new EmbeddedSite(program);
    mkdirSync(site.env.ROLLBOOK_DATA, { mode: 0o755 });
    await site.startNodes([[]], site.disk.env);
    return site;
  }

  get node(): NodeProcess {
    return itemAt(this.nodes, 0);
  }

  async reading<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    const copy = await openEmbeddedToRead(this.env.ROLLBOOK_DATA);
    try {
      return await work(async <Row extends object>(text: string, values: unknown[] = []) => {
        return (await copy.sql.executeQuery<Row>(CompiledQuery.raw(text, values))).rows;
      });
    } finally {
      await copy.close();
    }
  }

  /** The store is in its home. */
  protected removeStore(): Promise<void> {
    return Promise.resolve();
  }
}
