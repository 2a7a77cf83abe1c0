import { graphql } from '../generated';
import { fitted } from '../screen/columns';
import { dim, styled } from '../screen/text';
import { useShell } from '../session/shell';
import { useQuery, REFRESH_MS } from '../session/use-query';
import type { Choice } from '../widgets/menu';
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
            title
          }
          seats {
            ...SeatNow
          }
          character {
            name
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
  return matches.map(({ id, seat, toAct, startedAt, game: { title }, seats, character }) => {
    const waits = seats.length > 1 && seat != null && toAct.includes(seat);
    const who = character?.name ?? seats.map(seatName).join(', ');
    const label = [
      fitted(title, 12),
      dim(fitted(WHEN.format(new Date(startedAt)), 16)),
      styled(waits ? 'Your turn  ' : '', 'yellow'),
      who,
    ];
    return { id, group: 'Resume', label, choose: () => go({ at: 'match', id }) };
  });
}
