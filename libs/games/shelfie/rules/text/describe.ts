import { counted, itemAt, listed, range, type SeatNames } from 'rollbook/engine';
import { COMMON_GOAL_CARDS, type CommonGoal } from '../goals/cards';
import type { ShelfieSeenEvent } from '../play/events';
import { FIRST_TO_FILL_POINTS, type ScoreBreakdown } from '../play/scoring';
import type { Ending } from '../play/state';
import { ordinal } from '../shelf/shelf';
import type { Kind } from '../tiles';

const ENDING_SENTENCES: Record<Ending, string> = {
  SHELF_FILLED: 'The last round is over.',
  OUT_OF_TILES: 'The board and the bag are empty.',
  RESIGNATION: 'Only one player is left.',
};

export function describe(event: ShelfieSeenEvent, nameOf: SeatNames): string {
  switch (event.type) {
    case 'TableSet': {
      const goals = event.commonGoals.length === 1 ? 'goal is' : 'goals are';
      return `${nameOf(event.chair)} has the chair and goes first. The common ${goals} ${listed(event.commonGoals.map(titleOf))}.`;
    }
    case 'PersonalGoalDealt':
      return `${nameOf(event.seat)} got ${event.goal === null ? 'a secret personal goal' : `personal goal ${event.goal}`}.`;
    case 'BoardFilled':
      return `${counted(event.tiles.length, 'tile')} went from the bag onto the board.`;
    case 'TilesTaken': {
      const tiles = wordsFor(event.tiles.map(({ tile }) => tile.kind));
      return `${nameOf(event.seat)} put ${tiles} into the ${ordinal(event.column)} column.`;
    }
    case 'TokenWon':
      return `${nameOf(event.seat)} met the goal ${titleOf(event.goal)} for ${event.points} points.`;
    case 'LastRoundBegan':
      return `${nameOf(event.seat)} was first to fill a shelf, for ${counted(FIRST_TO_FILL_POINTS, 'point')}. This round is the last.`;
    case 'SeatWithdrew':
      return `${nameOf(event.seat)} takes no more turns and ranks last.`;
    case 'ShelvesScored': {
      const scores = event.scores.map(
        ({ seat, score }) => `${nameOf(seat)} scored ${score.total} (${partsOf(score)}).`,
      );
      return [ENDING_SENTENCES[event.ending], ...scores].join(' ');
    }
  }
}

/** "2 cats and a book", in the order of dropping. */
function wordsFor(kinds: readonly Kind[]): string {
  const starts = range(kinds.length).filter((index) => kinds[index] !== kinds[index - 1]);
  return listed(
    starts.map((start, run) => {
      const noun = itemAt(kinds, start).toLowerCase();
      const count = (starts[run + 1] ?? kinds.length) - start;
      return count === 1 ? `a ${noun}` : `${count} ${noun.replace(/y$/, 'ie')}s`;
    }),
  );
}

function titleOf(goal: CommonGoal): string {
  return `"${COMMON_GOAL_CARDS[goal].name}"`;
}

function partsOf({ tokens, firstToFill, personal, groups }: ScoreBreakdown): string {
  const parts = `tokens ${tokens}, personal goal ${personal ?? 0}, groups ${groups}`;
  return firstToFill > 0 ? `${parts}, first full shelf ${firstToFill}` : parts;
}
