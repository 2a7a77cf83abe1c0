import { renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Orders {
  /** Most file systems can still overwrite when they are full, but those that copy on write cannot. */
  readonly full?: 'for growth' | 'for every write';
  /** Syncs fail. */
  readonly broken?: boolean;
  /** The power goes after so many more writes and syncs. Of the sectors not yet synced, only every nth reaches the disk. */
  readonly cut?: { readonly afterSteps: number; readonly keepEvery?: number };
}

/** The controls of disk-model.cjs, for a server that is started with `env`. */
export class Disk {
  readonly env: Readonly<Record<string, string>>;

  /** `root` is the repository's, and `controls` an empty folder. */
  constructor(
    root: string,
    private readonly controls: string,
  ) {
    const model = join(root, 'tools/faults/disk-model.cjs');
    this.env = { NODE_OPTIONS: `--require ${JSON.stringify(model)}`, DISK_MODEL: controls };
    writeFileSync(join(controls, 'syncs'), '');
    this.mend();
  }

  get syncs(): number {
    return statSync(join(this.controls, 'syncs')).size;
  }

  order(orders: Orders): void {
    const file = join(this.controls, 'orders');
    writeFileSync(`${file}.new`, JSON.stringify(orders));
    renameSync(`${file}.new`, file);
  }

  mend(): void {
    this.order({});
  }
}
