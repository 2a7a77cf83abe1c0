import { createContext, use, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { graphql } from '../generated';
import type { WatchInboxSubscription } from '../generated/graphql';
import { useKeyboard } from '../keys/use-keys';
import { styled } from '../screen/text';
import { useShell, type Route } from '../session/shell';
import { FooterContext } from '../widgets/frame';
import { Paragraph } from '../widgets/lines';
import { useMarkSeen } from './use-mark-seen';

const WatchInbox = graphql(`
  subscription WatchInbox($lookingAt: ID) {
    inboxUpdated(lookingAt: $lookingAt) {
      unseenCount
      unseen {
        id
        kind
        text
        match {
          id
        }
        lobby {
          id
          match {
            id
          }
        }
      }
    }
  }
`);

type Update = WatchInboxSubscription['inboxUpdated'];
type Unseen = Update['unseen'][number];

const UnseenCount = createContext(0);
export const useUnseenCount = () => use(UnseenCount);

/** A turn keeps its id when its time is nearly up, which is news again. */
const keyOf = ({ id, kind }: Unseen) => `${id} ${kind}`;

/** The screen of an ended match shows the offer of its rematch too. */
function isShownAt(route: Route, { kind, match, lobby }: Unseen): boolean {
  if (route.at === 'lobby') return lobby?.id === route.id;
  return route.at === 'match' && (kind === 'REMATCH' ? lobby?.match : match)?.id === route.id;
}

/** Shows each notification on the bottom line as it comes, until the next key, unless the screen is about it. */
export function Inbox({ route, children }: { readonly route: Route; readonly children: ReactNode }) {
  const { client, account } = useShell();
  const keyboard = useKeyboard();
  const footer = use(FooterContext);
  const [update, setUpdate] = useState<Update | null>(null);
  const [old, setOld] = useState<readonly string[]>([]);
  const { unseen = [], unseenCount = 0 } = update ?? {};

  const lookingAt = route.at === 'match' ? route.id : null;
  const hear = useEffectEvent((latest: Update, isFirst: boolean) => {
    setUpdate(latest);
    if (isFirst) setOld(latest.unseen.map(keyOf));
  });
  useEffect(() => {
    if (!account) return;
    let updates = 0;
    // The screens' own requests report what ends this, such as a ban.
    return client.subscribe(
      WatchInbox,
      { lookingAt },
      { next: ({ inboxUpdated }) => hear(inboxUpdated, updates++ === 0), error: () => setUpdate(null) },
    );
  }, [client, account, lookingAt]);

  const shown = unseen.filter((each) => isShownAt(route, each));
  useMarkSeen(shown);

  const news = unseen.find((each) => !shown.includes(each) && !old.includes(keyOf(each)));
  const dismiss = useEffectEvent(() => news && setOld(unseen.map(keyOf)));
  useEffect(() => {
    const watcher = () => dismiss();
    keyboard.watchers.add(watcher);
    return () => void keyboard.watchers.delete(watcher);
  }, [keyboard]);

  return (
    <UnseenCount value={unseenCount - shown.length}>
      <FooterContext value={footer ?? (news && <Paragraph line={styled(`* ${news.text}`, 'bold', 'cyan')} />)}>
        {children}
      </FooterContext>
    </UnseenCount>
  );
}
