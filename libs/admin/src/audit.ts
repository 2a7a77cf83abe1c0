import { Injectable } from '@nestjs/common';
import { Texts } from '@rollbook/accounts';
import { typedText, type Player } from '@rollbook/api';
import { EventStore, streamKind, Streams, type Unit, type Versions } from '@rollbook/event-store';
import { z } from 'zod';

export const auditEventSchema = z.object({
  type: z.literal('AdminActed'),
  action: z.string(),
  /** The stream or projection that was acted on. */
  subject: z.string(),
  /** The id of a text. */
  reason: z.string().nullable(),
});

export interface AdminAction {
  readonly action: string;
  readonly subject: string;
  /** As it was typed. */
  readonly reason: string | null;
  /** What else tells this command from another with the same id. */
  readonly details?: unknown;
}

/** One stream for each admin. An action and its entry here are one commit. */
@Injectable()
export class Audit extends Streams<{ actions: number }, z.infer<typeof auditEventSchema>> {
  constructor(
    store: EventStore,
    private readonly texts: Texts,
  ) {
    super(
      store,
      streamKind('audit', auditEventSchema, (before) => ({ actions: (before?.actions ?? 0) + 1 })),
    );
  }

  /** `decide` gets the id of the reason's text. */
  async perform(
    admin: Player,
    { action, subject, reason: typed, details }: AdminAction,
    decide: (unit: Unit, reason: string | null) => Promise<void> | void,
  ): Promise<Versions> {
    const text = typed === null ? null : typedText(typed, { what: 'A reason', max: 500 });
    const reason = text === null ? null : await this.texts.write(admin.account, text);
    return this.change(admin, admin.account, [action, subject, text, details], async (audit, unit) => {
      await decide(unit, reason);
      audit.add({ type: 'AdminActed', action, subject, reason });
    });
  }
}
