import { Injectable } from '@nestjs/common';
import { foldText, refused } from '@rollbook/api';
import { EventStore, newId, streamKind, Streams, type OpenStream, type Unit } from '@rollbook/event-store';
import { z } from 'zod';
import type { Account, AccountEvent } from './account';
import { accountTables } from './tables';

const claimEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ClaimTaken'), account: z.string() }),
  z.object({ type: z.literal('ClaimReleased') }),
]);
type ClaimEvent = z.infer<typeof claimEventSchema>;

interface Claim {
  readonly holder: string | null;
}

const claimKind = streamKind<Claim, ClaimEvent>('claim', claimEventSchema, (_, event) => ({
  holder: event.type === 'ClaimTaken' ? event.account : null,
}));

const KINDS = {
  name: { keyOf: foldText, taken: () => refused('NAME_TAKEN', 'Someone has that name already.') },
  email: {
    keyOf: (email: string) => email.normalize('NFC').toLowerCase(),
    taken: () => refused('EMAIL_TAKEN', 'There is an account with that email already.'),
  },
};
export type ClaimKind = keyof typeof KINDS;

/**
 * Keeps names and emails unique. Each has a stream that says who holds it, appended to together with the account.
 * A row gives the stream a random id, so that the log says nothing of the text, not even its hash.
 */
@Injectable()
export class Claims extends Streams<Claim, ClaimEvent> {
  constructor(store: EventStore) {
    super(store, claimKind);
  }

  async holderOf(kind: ClaimKind, text: string): Promise<string | null> {
    const row = await accountTables(this.store.sql)
      .selectFrom('claims')
      .select('id')
      .where('kind', '=', kind)
      .where('key', '=', KINDS[kind].keyOf(text))
      .executeTakeFirst();
    return (row && (await this.load(row.id))?.state.holder) ?? null;
  }

  /** Refuses before any row is written. `take` is what settles a race. */
  async demandFree(kind: ClaimKind, text: string, account: string): Promise<void> {
    if (((await this.holderOf(kind, text)) ?? account) !== account) throw KINDS[kind].taken();
  }

  async idOf(kind: ClaimKind, text: string): Promise<string> {
    const { id } = await accountTables(this.store.sql)
      .insertInto('claims')
      .values({ id: newId(), kind, key: KINDS[kind].keyOf(text) })
      .onConflict((conflict) => conflict.columns(['kind', 'key']).doUpdateSet({ kind }))
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  }

  async take(unit: Unit, kind: ClaimKind, id: string, account: string): Promise<void> {
    const claim = await unit.open(this, id);
    if (claim.state?.holder) throw KINDS[kind].taken();
    claim.add({ type: 'ClaimTaken', account });
  }

  /** Takes the claim on a text, frees the account's old one, and returns the new one's id. */
  async exchange(
    unit: Unit,
    kind: ClaimKind,
    text: string,
    account: OpenStream<Account, AccountEvent>,
  ): Promise<string> {
    await this.demandFree(kind, text, account.id);
    const [claim, old] = [await this.idOf(kind, text), account.existing[kind].claim];
    if (claim !== old) {
      await this.take(unit, kind, claim, account.id);
      (await unit.open(this, old)).add({ type: 'ClaimReleased' });
    }
    return claim;
  }
}
