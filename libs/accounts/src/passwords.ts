import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { ApiError, badInput } from '@rollbook/api';
import { EventStore, newId, type Unit } from '@rollbook/event-store';
import type { OpenAccount } from './account';
import { accountTables, newRow } from './tables';
import { idOfAuthor } from './texts';

export const MAX_PASSWORD_LENGTH = 256;
export const MIN_PASSWORD_LENGTH = 8;

/** OWASP's first choice for argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export function checkPassword(password: string, min = MIN_PASSWORD_LENGTH): void {
  if (password.length < min || password.length > MAX_PASSWORD_LENGTH) {
    throw badInput(`A password must have from ${min} to ${MAX_PASSWORD_LENGTH} characters.`);
  }
}

export interface HashedPassword {
  readonly hash: string;
}

export async function hashPassword(password: string): Promise<HashedPassword> {
  return { hash: await hash(password.normalize('NFKC'), COST) };
}

/** The hashes of accounts' and lobbies' passwords. */
@Injectable()
export class Passwords {
  constructor(private readonly store: EventStore) {}

  /** Stores it with the command, and returns the id for an event to name. */
  write(unit: Unit, author: OpenAccount, password: HashedPassword): string {
    const id = newId();
    unit.changeRows(newRow('passwords', { id, author: idOfAuthor(author), hash: password.hash }));
    return id;
  }

  /** Takes as long with no id as with one, so that timing does not tell which emails have accounts. */
  async matches(id: string | null, password: string): Promise<boolean> {
    if (password.length > MAX_PASSWORD_LENGTH) return false;
    const row = await accountTables(this.store.sql)
      .selectFrom('passwords')
      .select('hash')
      .where('id', '=', id ?? '')
      .executeTakeFirst();
    if (row) return verify(row.hash, password.normalize('NFKC'));
    await hash(password, COST);
    return false;
  }

  async demandCurrent(id: string, password: string): Promise<void> {
    if (!(await this.matches(id, password)))
      throw new ApiError('FORBIDDEN', 'The current password is wrong.', 'WRONG_PASSWORD');
  }
}
