import { Injectable } from '@nestjs/common';
import { Accounts, isActingAdmin, Texts, type OpenAccount } from '@rollbook/accounts';
import { forbidden, typedText, type Maybe, type Player } from '@rollbook/api';
import { EventStore, streamKind, Streams, type Unit, type Versions } from '@rollbook/event-store';
import { z } from 'zod';

export const MAX_REASON_LENGTH = 500;

export const auditEventSchema = z.object({
  type: z.literal('AdminActed'),
  action: z.string(),
  /** The stream, projection or timer that was acted on. */
  subject: z.string(),
  /** The id of a text. */
  reason: z.string().nullable(),
  details: z.unknown().optional(),
});

export interface AdminAction {
  readonly action: string;
  readonly subject: string;
  /** As it was typed. */
  readonly reason: Maybe<string>;
  /** The action's other arguments. They enter the log, so none may be typed text. */
  readonly details?: unknown;
  /** Logged in place of `details`, for what the server chose. A repeat of the command may find another choice. */
  readonly chosen?: unknown;
}

/** Admin actions are few, and read each other's accounts, so a node takes them one at a time. */
const ADMINS_LOCK = 'admins';

/** One stream for each admin. An action and its entry here are one commit. */
@Injectable()
export class Audit extends Streams<{ actions: number }, z.infer<typeof auditEventSchema>> {
  constructor(
    store: EventStore,
    private readonly accounts: Accounts,
    private readonly texts: Texts,
  ) {
    super(
      store,
      streamKind('audit', auditEventSchema, (before) => ({ actions: (before?.actions ?? 0) + 1 })),
    );
  }

  /** `decide` gets the id of the reason's text, and the admin's own account, which is open already. */
  async perform(
    admin: Player,
    { action, subject, reason: typed, details, chosen = details }: AdminAction,
    decide: (unit: Unit, reason: string | null, self: OpenAccount) => Promise<void> | void = () => undefined,
  ): Promise<Versions> {
    const text = typed == null ? null : typedText(typed, { what: 'A reason', max: MAX_REASON_LENGTH });
    return this.store.execute({
      sender: admin,
      payload: [action, subject, text, details],
      locks: [ADMINS_LOCK, this.accounts.nameOf(admin.account), subject],
      decide: async (unit) => {
        // Opening the sender's account makes the commit fail if it changes, so two admins cannot demote each other at
        // once.
        const self = await unit.open(this.accounts, admin.account);
        if (!isActingAdmin(self.existing, unit.now)) throw forbidden('Only admins may do that.');
        const reason = text === null ? null : this.texts.write(unit, self, text);
        await decide(unit, reason, self);
        (await unit.open(this, admin.account)).add({ type: 'AdminActed', action, subject, reason, details: chosen });
      },
    });
  }
}
