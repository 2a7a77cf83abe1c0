import { headlineOf, itemAt, teamName, wordsOf } from 'rollbook/engine';
import { rematchOffer, type MatchProgress } from 'rollbook/client';
import type { Bindings } from '../keys/keyboard';
import { useLobby } from '../lobby/use-lobby';
import { seatName } from '../menus/listings';
import { dim, styled, type Line } from '../screen/text';
import { Dialog } from '../widgets/dialog';
import { Lines, Scroll } from '../widgets/lines';

export function verdictOf(match: MatchProgress): string {
  return headlineOf(match, (seat) => seatName(itemAt(match.seats, seat)));
}

interface Props {
  readonly match: MatchProgress;
  readonly lobbyId: string | undefined;
  readonly log: readonly Line[];
  readonly keys: Bindings;
  readonly close: () => void;
}

const LOG_ROWS = 4;

export function Ending({ match, lobbyId, log, keys, close }: Props) {
  const { outcome, seats, seat } = match;
  const scored = seats.length === 1 || outcome?.scores.some((score) => score !== 0);
  const ranking = (outcome ? seats : [])
    .toSorted((one, other) => (one.place ?? 0) - (other.place ?? 0))
    .map((ranked) => {
      const place = seats.length > 1 ? `${ranked.place}.` : 'Score';
      const score = scored ? ` ${String(outcome?.scores[ranked.index]).padStart(6)}` : '';
      const forfeit = ranked.result === 'FORFEITED' ? ' forfeited' : '';
      const team = ranked.team == null ? '' : `${teamName(ranked.team)}  `;
      return styled(`${place}${score}  ${team}${seatName(ranked)}${forfeit}`, ranked.index === seat && 'bold');
    });
  const lobby = useLobby(seat == null ? undefined : lobbyId);
  const offer = lobby && rematchOffer(lobby, seats.find(({ index }) => index === seat)?.account?.id);
  const lines = [...ranking, offer ? styled(offer, 'bold', 'yellow') : '', dim(`Match ${match.id}`), ''];
  return (
    <Dialog
      title={verdictOf(match) + (outcome ? `: ${wordsOf(outcome.reason).toLowerCase()}` : '')}
      height={lines.length + LOG_ROWS}
      hints={[seat != null && 'R play again', 'X back', 'Q quit', 'Esc look around']}
      keys={keys}
      close={close}
    >
      <Lines lines={lines} />
      <Scroll lines={log} />
    </Dialog>
  );
}
