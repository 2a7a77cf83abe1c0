import { Injectable } from '@nestjs/common';
import { foldText, refused } from '@rollbook/api';
import { EventStore, newId, rowsOf, type Unit } from '@rollbook/event-store';
import { sql } from 'kysely';
import type { Claimed, OpenAccount } from './account';
import { skeletonsOf } from './names';
import { accountTables, newRow } from './tables';
import { Texts } from './texts';

const NO_SKELETONS = { skeleton: null, folded_skeleton: null };

const KINDS = {
  name: {
    keysOf: (name: string) => ({ key: foldText(name), ...skeletonsOf(name) }),
    taken: () => refused('NAME_TAKEN', 'Someone has that name already, or one that looks just like it.'),
  },
  email: {
    keysOf: (email: string) => ({ key: email.normalize('NFC').toLowerCase(), ...NO_SKELETONS }),
    taken: () => refused('EMAIL_TAKEN', 'There is an account with that email already.'),
  },
  identity: {
    keysOf: (key: string) => ({ key, ...NO_SKELETONS }),
    taken: () => refused('IDENTITY_TAKEN', 'That sign-in belongs to another account here.'),
  },
};
export type ClaimKind = keyof typeof KINDS;

const PAGE = 5000;

/** Keeps names, emails and identities unique. Each that is in use has a row, whose unique keys settle a race. */
@Injectable()
export class Claims {
  constructor(
    private readonly store: EventStore,
    private readonly texts: Texts,
  ) {}

  /** The claim on exactly this text. The case of a name or an email is ignored. */
  async find(kind: ClaimKind, text: string): Promise<{ id: string; account: string } | null> {
    const row = await this.#claims
      .select(['id', 'account'])
      .where('kind', '=', kind)
      .where('key', '=', KINDS[kind].keysOf(text).key)
      .executeTakeFirst();
    return row ?? null;
  }

  async holderOf(kind: ClaimKind, text: string): Promise<string | null> {
    return (await this.find(kind, text))?.account ?? null;
  }

  /** Whether nobody else has it, or a name that looks like it. */
  async isFree(kind: ClaimKind, text: string, account: string | null = null): Promise<boolean> {
    const { key, skeleton, folded_skeleton } = KINDS[kind].keysOf(text);
    const rival = await this.#claims
      .select('id')
      .where('kind', '=', kind)
      .where(sql<boolean>`(key = ${key} or skeleton = ${skeleton} or folded_skeleton = ${folded_skeleton})`)
      .where('account', '<>', account ?? '')
      .executeTakeFirst();
    return !rival;
  }

  async demandFree(kind: ClaimKind, text: string, account: string | null): Promise<void> {
    if (!(await this.isFree(kind, text, account))) throw KINDS[kind].taken();
  }

  /**
   * Stores the text and its claim in the command's commit. The event that names them releases the account's old claim.
   */
  async take(unit: Unit, account: OpenAccount, kind: ClaimKind, typed: string): Promise<Claimed> {
    await this.demandFree(kind, typed, account.id);
    const [id, text] = [newId(), this.texts.write(unit, account, typed)];
    const keys = KINDS[kind].keysOf(typed);
    unit.changeRows(newRow('claims', { id, kind, account: account.id, text, unchecked: false, ...keys }));
    return { text, claim: id };
  }

  /** Protects the names that were stored without skeletons, which a migration's SQL cannot compute. */
  async addMissingSkeletons(): Promise<void> {
    for (;;) {
      const names = await this.#claims
        .innerJoin('texts', 'texts.id', 'claims.text')
        .select(['claims.id', 'texts.text'])
        .where('kind', '=', 'name')
        .where('skeleton', 'is', null)
        .limit(PAGE)
        .execute();
      const rows = names.map(({ id, text }) => ({ id, ...skeletonsOf(text) }));
      if (rows.length === 0) return;
      await sql`
        update claims set skeleton = made.skeleton, folded_skeleton = made.folded_skeleton
        from ${rowsOf('claims', rows)} made where made.id = claims.id`.execute(this.store.sql);
    }
  }

  get #claims() {
    return accountTables(this.store.sql).selectFrom('claims');
  }
}
