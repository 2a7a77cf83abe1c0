import { Injectable } from '@nestjs/common';
import { eventIn, EventStore, idIn, newId, streamKind, Streams } from '@rollbook/event-store';
import type { StoredEvent, Unit } from '@rollbook/event-store';
import { z } from 'zod';
import type { Changes } from './changes';

const noticeSchema = z.object({
  type: z.literal('PlayerNotified'),
  account: z.string(),
  text: z.string().min(1).max(300),
  path: z.string().regex(/^\/(?![/\\])[!-~]{0,500}$/, 'must be a path on this site, such as /play/'),
});

const noticeKind = streamKind('notice', noticeSchema, (): true => true);

/** How a game's server.ts notifies a player. */
@Injectable()
export class Notifier {
  readonly #notices: Streams<true, z.infer<typeof noticeSchema>>;

  constructor(store: EventStore) {
    this.#notices = new Streams(store, noticeKind);
  }

  /**
   * Joins a command, and so tells the player only if that commits. The text goes into the log for good, so it must hold
   * nothing that a person typed. `path` is the page to which it leads.
   */
  notify(unit: Unit, account: string, { text, path }: { text: string; path: string }): void {
    unit.create(this.#notices, newId()).add(noticeSchema.parse({ type: 'PlayerNotified', account, text, path }));
  }
}

export function noteNotices(events: readonly StoredEvent[], changes: Changes): void {
  for (const stored of events) {
    const subject = idIn(noticeKind.category, stored.stream);
    if (subject === null) continue;
    const { account, text, path } = eventIn(stored, noticeSchema);
    if (account === stored.account) continue;
    changes.tell({ account, kind: 'GAME', subject, detail: text, path, position: stored.position, at: stored.at });
  }
}
