import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect, useRef, useState } from 'react';
import { useSubscription } from '@rollbook/react/api/hooks';
import { graphql } from '../../generated';
import type { FollowInboxSubscription } from '../../generated/graphql';
import { usePublishUnseen } from '../../inbox/unseen';
import { KINDS } from './kinds';
import { markSeen, useIsVisible, useMarkSeen } from './seeing';

const FollowInbox = graphql(`
  subscription FollowInbox($lookingAt: ID) {
    inboxUpdated(lookingAt: $lookingAt) {
      unseenCount
      unseen {
        id
        kind
        text
        path
        lobby {
          invitedBy {
            id
          }
          match {
            id
          }
        }
      }
    }
  }
`);

type Inbox = FollowInboxSubscription['inboxUpdated'];
export type Unseen = Inbox['unseen'][number];

/** A turn keeps its id when its time is nearly up, which is news again. */
export const keyOf = ({ id, kind }: Unseen) => `${id} ${kind}`;

const isUrgent = ({ kind, lobby }: Unseen) => (kind === 'INVITATION' ? lobby?.invitedBy != null : KINDS[kind].urgent);

/** Whether the page on show is that of a path, whatever further parameters it has. */
export function useIsHere(): (path: string) => boolean {
  const [pathname, parameters] = [usePathname(), useSearchParams()];
  return (path) => {
    const url = new URL(path, window.location.origin);
    return url.pathname === pathname && [...url.searchParams].every(([name, value]) => parameters.get(name) === value);
  };
}

/**
 * Follows the inbox, and marks what the page on show is about as seen. Gives the news: what has come since the site was
 * opened, and what is older but urgent.
 */
export function useNews(): { news: Unseen[]; settle: (notification: Unseen) => void } {
  const [isHere, visible, id] = [useIsHere(), useIsVisible(), useSearchParams().get('id')];
  const lookingAt = visible && isHere('/play/match/') ? id : null;
  const [inbox, setInbox] = useState<Inbox>();
  const [settled, setSettled] = useState<readonly string[]>([]);
  const isLookedAt = ({ kind, path, lobby }: Unseen) =>
    visible && (isHere(path) || (kind === 'REMATCH' && lobby?.match?.id === lookingAt));

  // The server keeps quiet about the turns of a match that is on show, so they are marked when the player leaves it.
  const left = useRef<string>(null);
  useEffect(() => () => void (left.current = lookingAt ?? left.current), [lookingAt]);

  useSubscription(FollowInbox, { lookingAt }, ({ inboxUpdated: { unseen, unseenCount } }) => {
    const known = unseen.filter(({ kind, path }) => kind !== 'MATCH_ENDED' && path.endsWith(`=${left.current}`));
    left.current = null;
    markSeen(known.map((each) => each.id));
    setInbox({ unseen: unseen.filter((each) => !known.includes(each)), unseenCount: unseenCount - known.length });
    const isOld = (each: Unseen) => settled.includes(keyOf(each)) || (!inbox && !isUrgent(each));
    setSettled(unseen.filter((each) => isOld(each) || isLookedAt(each)).map(keyOf));
  });

  const { unseen = [], unseenCount = 0 } = inbox ?? {};
  const lookedAt = unseen.filter(isLookedAt);
  useMarkSeen(lookedAt);
  usePublishUnseen(unseenCount - lookedAt.length, inbox);
  return {
    news: unseen.filter((each) => !lookedAt.includes(each) && !settled.includes(keyOf(each))),
    settle: (notification) => setSettled((before) => [...before, keyOf(notification)]),
  };
}
