import { hash } from 'node:crypto';
import { z } from 'zod';
import type { Check } from './check';
import { groupBy, idOf } from './stored';

/** By the type of an event of the log: what the run's webhook is told of it. */
export const WEBHOOK_EVENTS: Readonly<Record<string, string>> = {
  MatchStarted: 'match.started',
  MatchEnded: 'match.ended',
  MatchAborted: 'match.ended',
  TournamentEnded: 'tournament.ended',
};

const bodySchema = z.object({
  type: z.string(),
  data: z.object({ matchId: z.string().optional(), tournamentId: z.string().nullable() }),
});

export const eachWebhookArrived: Check = ({ stored, received }) => {
  const posts = groupBy(
    received.posts.map(({ id, body }) => ({ id, ...bodySchema.parse(JSON.parse(body)) })),
    ({ type, data }) => `${type} of ${String(data.matchId ?? data.tournamentId)}`,
  );
  return stored.events.flatMap(({ type, stream }) => {
    const told = WEBHOOK_EVENTS[type];
    if (told === undefined) return [];
    const message = `${told} of ${idOf(stream)}`;
    const ids = new Set(posts.get(message)?.map(({ id }) => id));
    return ids.size === 1 ? [] : `The webhook got ${message} under ${ids.size} ids.`;
  });
};

export const eachMailArrived: Check = ({ stored, witness, received }) => {
  const addresses = new Set(received.mails.map(({ to }) => to));
  const ids = new Set(received.mails.map(({ messageId }) => /\w+/.exec(messageId)?.[0]));
  return [
    ...witness.addresses.flatMap((address) => (addresses.has(address) ? [] : `${address} got no mail.`)),
    ...stored.sentMails.flatMap((id) =>
      ids.has(hash('sha256', id).slice(0, 32)) ? [] : `The mail ${id} counts as sent, and never arrived.`,
    ),
  ];
};

/** What a guest's one match leaves in its inbox. The notices of its start and its turns go when it ends. */
const LASTING = ['INVITATION', 'MATCH_ENDED'];

export const eachNotificationOnce: Check = ({ stored, witness }) => {
  const inboxes = groupBy(stored.notifications, ({ account }) => account);
  return witness.inboxes.flatMap(({ account, shown }) => {
    const told = [...shown.values()].filter((kind) => LASTING.includes(kind));
    const kept = (inboxes.get(account) ?? []).map(({ kind }) => kind);
    return [told, kept].every((kinds) => String(kinds.sort()) === String(LASTING))
      ? []
      : `${account} was shown [${String(told)}], and its inbox has [${String(kept)}].`;
  });
};
