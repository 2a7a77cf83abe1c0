import type { MatchProgress } from '@rollbook/client';
import { listed } from '@rollbook/engine';
import type { Bindings } from '../keys/keyboard';
import { seatName } from '../menus/listings';
import { dim, styled, type Line } from '../screen/text';
import { titled } from '../screen/words';
import { NARROW_WIDTH, Dialog } from '../widgets/dialog';
import { Lines, Scroll } from '../widgets/lines';

export function verdictOf({ outcome, seats, seat }: MatchProgress): string {
  if (!outcome) return 'The match was aborted';
  if (seat != null && outcome.winners.includes(seat)) return 'You won';
  const winners = seats.filter(({ index }) => outcome.winners.includes(index)).map(seatName);
  return winners.length > 0 ? `${listed(winners)} won` : 'Game over';
}

interface Props {
  readonly match: MatchProgress;
  readonly lastWords: readonly Line[];
  readonly keys: Bindings;
  readonly close: () => void;
}

const LAST_WORDS_ROWS = 4;

export function Ending({ match, lastWords, keys, close }: Props) {
  const { outcome, seats, seat } = match;
  const rankOf = (index: number) => outcome?.ranks[index] ?? 0;
  const ranking = (outcome ? seats : [])
    .toSorted((one, other) => rankOf(one.index) - rankOf(other.index))
    .map((ranked) => {
      const place = seats.length > 1 ? `${rankOf(ranked.index)}.` : 'Score';
      return styled(
        `${place} ${String(outcome?.scores[ranked.index]).padStart(6)}  ${seatName(ranked)}`,
        ranked.index === seat && 'bold',
      );
    });
  const lines = [...ranking, '', dim(`Match ${match.id}`), ''];
  return (
    <Dialog
      title={verdictOf(match) + (outcome ? `: ${titled(outcome.reason).toLowerCase()}` : '')}
      width={NARROW_WIDTH}
      height={lines.length + LAST_WORDS_ROWS}
      hints={[seat != null && 'R play again', 'X back', 'Q quit', 'Esc look around']}
      keys={keys}
      close={close}
    >
      <Lines lines={lines} />
      <Scroll lines={lastWords} />
    </Dialog>
  );
}
