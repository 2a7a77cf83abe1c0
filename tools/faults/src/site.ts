import { spawn } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ErrorLog } from './error-log';
import { NodeProcess } from './node-process';
import { Receivers } from './receivers';
import { Relay } from './relay';

export const ADMIN = { email: 'admin@localhost', password: 'the admin of a fault run' };

/** In milliseconds since 1970. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A service that a fault run plays on, and then looks into: nodes behind a relay, and the receivers of their messages. */
export abstract class Site {
  readonly home = mkdtempSync(join(tmpdir(), 'rollbook-faults-'));
  readonly errors = new ErrorLog();
  readonly relay = new Relay();
  readonly receivers = new Receivers();
  readonly nodes: NodeProcess[] = [];
  /** The spans in which the service was certainly down. */
  readonly outages: Span[] = [];
  /** How often a node has come back with a new build of Spades. */
  releases = 0;
  /** The settings that name its store. */
  abstract readonly env: Readonly<Record<string, string>>;
  protected readonly root: string;
  #isRemoved = false;

  constructor(private readonly program: string) {
    this.root = join(program, '../../..');
    cpSync(join(this.root, 'templates/spades'), join(this.home, 'spades'), { recursive: true });
    this.#writeRelease();
  }

  get url(): string {
    return `http://127.0.0.1:${this.relay.port}`;
  }

  /** Runs the built `rollbook` away from any .env, and with none of this process's settings. It has two more games. */
  rollbook(command: readonly string[], env: Readonly<Record<string, string>> = {}) {
    if (this.#isRemoved) throw new Error('The site has been removed.');
    const games = [join(this.root, 'tools/harness/src/flawed-game.ts'), join(this.home, 'spades/game.ts')];
    const args = [...process.execArgv, this.program, ...command, ...games.flatMap((game) => ['--game', game])];
    return spawn(process.execPath, args, {
      cwd: this.home,
      env: { ROLLBOOK_BOT_DELAY_MS: '100', ...this.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
  }

  /** Starts a node that has ended, with rules that have another hash and decide all alike. */
  async release(node: NodeProcess): Promise<void> {
    this.#writeRelease();
    await node.start();
    this.releases++;
  }

  /** Adds a line to the run's one log, which has the faults and all that the nodes said. */
  note(line: string): void {
    appendFileSync(join(this.home, 'run.log'), `${new Date().toISOString()} ${line}\n`);
  }

  /** Gives a way to query the store as it is now, for as long as the work takes. */
  abstract reading<Result>(work: (query: Query) => Promise<Result>): Promise<Result>;

  /** With `keep`, its home stays, and has a copy of the store. */
  async remove({ keep = false } = {}): Promise<void> {
    this.#isRemoved = true;
    for (const server of [this.relay, this.receivers.mail, this.receivers.webhook]) server.close();
    await Promise.all(this.nodes.map((node) => node.end('SIGKILL')));
    await this.removeStore(keep);
    if (!keep) rmSync(this.home, { recursive: true, force: true });
  }

  protected abstract removeStore(keep: boolean): Promise<void>;

  /** One for each list of flags. */
  protected async startNodes(
    flags: readonly (readonly string[])[],
    env: Readonly<Record<string, string>> = {},
  ): Promise<void> {
    try {
      await Promise.all([this.relay.listen(), this.receivers.mail.start(), this.receivers.webhook.start()]);
      const settings = {
        PORT: '0',
        ROLLBOOK_ADMIN_PASSWORD: ADMIN.password,
        ...this.receivers.env,
        ...env,
      };
      for (const [index, own] of flags.entries()) {
        const log = (line: string) => this.note(`node ${index + 1}: ${line}`);
        this.nodes.push(new NodeProcess(() => this.rollbook(['serve', ...own], settings), this.errors, log));
      }
      this.relay.targets = () => this.nodes.map(({ port }) => port);
      await Promise.all(this.nodes.map((node) => node.start()));
    } catch (error) {
      await this.remove();
      throw error;
    }
  }

  #writeRelease(): void {
    writeFileSync(join(this.home, 'spades/how-to-play.ts'), `export const howToPlay = 'As of ${Date.now()}.';`);
  }
}

export type Query = <Row extends object>(text: string, values?: unknown[]) => Promise<Row[]>;
