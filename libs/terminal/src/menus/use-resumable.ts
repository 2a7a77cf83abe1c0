import { useEffect, useEffectEvent, useState } from 'react';
import { graphql } from '../generated';
import { fitted } from '../screen/columns';
import { dim, styled } from '../screen/text';
import { useShell } from '../session/shell';
import { useQuery, REFRESH_MS } from '../session/use-query';
import type { Choice } from '../widgets/choice';
import { seatName } from './listings';

graphql(`
  fragment SeatNow on Seat {
    index
    account {
      id
      name
    }
  }
`);

const MyOpenMatches = graphql(`
  query MyOpenMatches($game: ID) {
    me {
      matches(game: $game, status: ACTIVE, first: 50) {
        nodes {
          id
          seat
          toAct
          startedAt
          game {
            id
            title
          }
          seats {
            ...SeatNow
          }
        }
      }
    }
  }
`);

const WHEN = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });

/** The player's unfinished matches, of one game or of all. */
export function useResumable(game: string | null): Choice[] {
  const { go } = useShell();
  const matches = useQuery(MyOpenMatches, { game }, { everyMs: REFRESH_MS })?.me?.matches.nodes ?? [];
  const names = useMatchNames(matches);
  return matches.map(({ id, seat, toAct, startedAt, game: { title }, seats }) => {
    const waits = seats.length > 1 && seat != null && toAct.includes(seat);
    const who = names.get(id) ?? seats.map(seatName).join(', ');
    const label = [
      fitted(title, 12),
      dim(fitted(WHEN.format(new Date(startedAt)), 16)),
      styled(waits ? 'Your turn  ' : '', 'yellow'),
      who,
    ];
    return { id, group: 'Resume', label, choose: () => go({ at: 'match', id }) };
  });
}

/** By match id, for the games whose screens name their matches. */
function useMatchNames(matches: readonly { id: string; game: { id: string } }[]) {
  const { client, localGames } = useShell();
  const [names, setNames] = useState<ReadonlyMap<string, string | undefined>>(new Map());
  const lookUpNew = useEffectEvent(() =>
    matches
      .filter(({ id }) => !names.has(id))
      .map(async ({ id, game }) => {
        const name = await localGames.get(game.id)?.screen.matchName?.(client, id);
        setNames((known) => new Map(known).set(id, name));
      }),
  );
  const ids = matches.map(({ id }) => id).join();
  // A match whose name cannot be had is listed by its players.
  useEffect(() => void Promise.allSettled(lookUpNew()), [ids]);
  return names;
}
