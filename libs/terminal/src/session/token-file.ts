import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';

/** One file for each server, so that no server is ever sent another's token. */
export class TokenFile {
  readonly path: string;

  constructor(endpoint: string) {
    const server = encodeURIComponent(endpoint.replace(/\/graphql$/, ''));
    this.path = join(configFolder(), 'rollbook', `${server}.token`);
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
  keep(token: string): boolean {
    const draft = `${this.path}.${process.pid}`;
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      writeFileSync(draft, `${token}\n`, { mode: 0o600 });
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
      // The server has ended the token, so one that stays behind opens nothing.
    }
  }
}

function configFolder(): string {
  const named = [process.env.XDG_CONFIG_HOME, process.env.APPDATA].find((folder) => folder && isAbsolute(folder));
  return named ?? join(homedir(), '.config');
}
