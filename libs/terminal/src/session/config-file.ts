import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';

/** A line of text that the client keeps in the user's folder of settings, for that user alone. */
export class ConfigFile {
  readonly path: string;

  constructor(name: string) {
    this.path = join(configFolder(), 'rollbook', encodeURIComponent(name));
  }

  /** Null when there is none that can be read. */
  read(): string | null {
    try {
      return readFileSync(this.path, 'utf8').trim() || null;
    } catch {
      return null;
    }
  }

  /** Whether it could be kept. The file is replaced whole, so it never keeps the wider mode of an older one. */
  keep(text: string): boolean {
    const draft = `${this.path}.${process.pid}`;
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      writeFileSync(draft, `${text}\n`, { mode: 0o600 });
      renameSync(draft, this.path);
      return true;
    } catch {
      return false;
    }
  }

  forget(): void {
    try {
      rmSync(this.path, { force: true });
    } catch {
      // Only what the server has outdated is forgotten, so a file that stays behind does no harm.
    }
  }
}

function configFolder(): string {
  const named = [process.env.XDG_CONFIG_HOME, process.env.APPDATA].find((folder) => folder && isAbsolute(folder));
  return named ?? join(homedir(), '.config');
}
