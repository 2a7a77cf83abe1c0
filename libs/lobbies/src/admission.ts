import { createHmac, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Accounts, accountTables, isBarred, Passwords, type OpenAccount } from '@rollbook/accounts';
import { forbidden, found, refused, type Maybe } from '@rollbook/api';
import { Blocks } from '@rollbook/blocks';
import { EventStore, type Unit } from '@rollbook/event-store';
import { MATCH_CAP, Quotas, type Cap } from '@rollbook/matches';
import { sql } from 'kysely';
import { lobbiesProjection } from './lobbies.projection';
import type { Lobby } from './lobby';

const MAX_WAITING_LOBBIES = 50;

const LOBBY_CAP: Cap = {
  name: 'lobbies',
  max: MAX_WAITING_LOBBIES,
  reason: 'TOO_MANY_LOBBIES',
  message: `You are waiting in ${MAX_WAITING_LOBBIES} lobbies. Leave one first.`,
  projection: lobbiesProjection,
  held: (account) => sql`
    select from lobby_seats s join lobbies l on l.id = s.lobby
    where s.account = ${account} and l.status = 'OPEN' and not l.started`,
};

const KEY_LENGTH = 22;

/** Who may have a seat. */
@Injectable()
export class Admission {
  constructor(
    private readonly store: EventStore,
    private readonly accounts: Accounts,
    private readonly blocks: Blocks,
    private readonly passwords: Passwords,
    private readonly quotas: Quotas,
  ) {}

  /** The accounts that are banned or erased. The command commits only if none of the given ones has changed meanwhile. */
  async barredAmong(unit: Unit, accounts: readonly string[]): Promise<string[]> {
    const barred: string[] = [];
    for (const id of accounts) {
      if (isBarred((await unit.open(this.accounts, id)).existing, unit.now)) barred.push(id);
    }
    return barred;
  }

  /** For an account that is about to sit down in a lobby; null stands for a new one. */
  async admit(unit: Unit, account: string, lobby: Lobby | null): Promise<OpenAccount> {
    const opened = await unit.open(this.accounts, account);
    if (isBarred(opened.existing, unit.now)) throw forbidden('This account is banned.');
    if (lobby?.match == null) await this.quotas.use(unit, LOBBY_CAP, account);
    await this.quotas.demandRoom(MATCH_CAP, account);
    return opened;
  }

  async demandInvitable(account: string, by: string, now: number): Promise<void> {
    if (isBarred(found(await this.accounts.load(account), 'account').state, now)) {
      throw refused('PLAYER_UNAVAILABLE', 'That player cannot play now.');
    }
    if (await this.blocks.has(account, by)) throw refused('BLOCKED', 'That player takes no invitations from you.');
  }

  /** Opens a private lobby as its password does. It is derived from the salted hash, and so needs no row. */
  async invitationKey({ settings }: Lobby): Promise<string | null> {
    if (settings.password === null) return null;
    const row = await accountTables(this.store.sql)
      .selectFrom('passwords')
      .select('hash')
      .where('id', '=', settings.password)
      .executeTakeFirst();
    // The hash is deleted when the player who set the password is erased.
    if (!row) return null;
    return createHmac('sha256', row.hash).update('invitation').digest('base64url').slice(0, KEY_LENGTH);
  }

  async opens(lobby: Lobby, password: Maybe<string>): Promise<boolean> {
    if (lobby.settings.password === null) return true;
    if (password == null) return false;
    const [given, key] = [Buffer.from(password), await this.invitationKey(lobby)];
    if (key !== null && given.length === KEY_LENGTH && timingSafeEqual(given, Buffer.from(key))) return true;
    return this.passwords.matches(lobby.settings.password, password);
  }
}
