import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { couldBeId, EventStore } from '@rollbook/event-store';
import { notificationTables } from '../tables';

/** Whether each account wants its unseen notifications by mail. It does until it says otherwise. */
@Injectable()
export class MailChoices {
  constructor(private readonly store: EventStore) {}

  async wants(account: string): Promise<boolean> {
    const choice = this.#db.selectFrom('mail_choices').select('wanted').where('account', '=', account);
    return (await choice.executeTakeFirst())?.wanted ?? true;
  }

  async set(account: string, wanted: boolean): Promise<void> {
    await this.#upsert(account, { wanted });
  }

  /** The secret of the account's link to unsubscribe, which can do nothing else. Null if it wants no mail. */
  async tokenFor(account: string): Promise<string | null> {
    const { wanted, token } = await this.#upsert(account, { account });
    return wanted ? token : null;
  }

  /** False if the token is nobody's. */
  async unsubscribe(token: string): Promise<boolean> {
    if (!couldBeId(token)) return false;
    const update = this.#db.updateTable('mail_choices').set({ wanted: false }).where('token', '=', token);
    return (await update.returning('account').execute()).length > 0;
  }

  #upsert(account: string, change: { wanted: boolean } | { account: string }) {
    return this.#db
      .insertInto('mail_choices')
      .values({ account, wanted: true, token: randomBytes(24).toString('base64url'), ...change })
      .onConflict((conflict) => conflict.column('account').doUpdateSet(change))
      .returning(['wanted', 'token'])
      .executeTakeFirstOrThrow();
  }

  get #db() {
    return notificationTables(this.store.sql);
  }
}
