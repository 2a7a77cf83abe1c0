import { itemAt, sum, type Seat } from 'rollbook/engine';
import { meets } from '../goals/common-goals';
import type { CommonGoal } from '../goals/cards';
import { PERSONAL_POINTS, personalArrangement, personalMatches } from '../goals/personal-goals';
import { FIRST_TO_FILL_POINTS } from '../play/scoring';
import { holdsToken } from '../play/state';
import type { ShelfieView } from '../play/view';
import { arrangementOf, groupsOf, type Arrangement } from '../shelf/arrangement';
import { overlap, sizeOf, unionOf, withNeighbours } from '../shelf/cell-set';
import { groupPoints } from '../shelf/groups';
import { SHELF_COLUMNS, SHELF_ROWS } from '../shelf/shelf';
import { chanceOf } from './prospects';

/** What a group that can still grow may add to its points, by its size. */
const GROWTH_BY_SIZE = [0, 0.4, 1.4, 1.1, 1.8, 2];
/** The chance of getting the right tile into a cell of the personal goal that is still empty. */
const PERSONAL_EASE = 0.65;
/** A bonus for each tile taken, since all players get the same number of turns. */
const WORTH_OF_A_TILE = 0.4;
/** A token counts extra on the turn it can be won, or the bot would put it off and let a rival get there first. */
const WORTH_OF_A_SURE_TOKEN = 1.5;
/** With fewer empty cells than this on the fullest shelf, plans count for less and less. */
const ROOM_FOR_PLANS = 8;

/** How a seat values what its shelf could become this turn: its points, and what it can hope to add. */
export function appraiser(view: ShelfieView, seat: Seat): (shelf: Arrangement) => number {
  const player = itemAt(view.players, seat);
  const openGoals = view.commonGoals.filter(({ goal }) => !holdsToken(player, goal));
  const leastRoom = Math.min(
    ...view.players
      .filter((rival) => !rival.resigned || rival.seat === view.firstToFill)
      .map(({ shelf }) => roomOn(arrangementOf(shelf))),
  );

  return (shelf) => {
    const room = roomOn(shelf);
    const hope = Math.min(room, leastRoom, ROOM_FOR_PLANS) / ROOM_FOR_PLANS;
    return (
      groupWorth(shelf, hope) +
      (player.personalGoal ? personalWorth(shelf, player.personalGoal.number, hope) : 0) +
      sum(openGoals.map(({ goal, tokens }) => itemAt(tokens, 0) * shareOfToken(shelf, goal, hope))) +
      (room === 0 && view.firstToFill === null ? FIRST_TO_FILL_POINTS : 0) -
      (view.firstToFill === null ? room * WORTH_OF_A_TILE : 0)
    );
  };
}

function roomOn(shelf: Arrangement): number {
  return SHELF_ROWS * SHELF_COLUMNS - sizeOf(unionOf(shelf));
}

function groupWorth(shelf: Arrangement, hope: number): number {
  const empty = ~unionOf(shelf);
  return groupsOf(shelf).reduce((worth, group) => {
    const size = sizeOf(group);
    const growth = overlap(withNeighbours(group), empty) ? (GROWTH_BY_SIZE[size] ?? 0) : 0;
    return worth + groupPoints(size) + hope * growth;
  }, 0);
}

function personalWorth(shelf: Arrangement, goal: number, hope: number): number {
  const open = sizeOf(unionOf(personalArrangement(goal)) & ~unionOf(shelf));
  const expected = personalMatches(shelf, goal) + open * PERSONAL_EASE * hope;
  const low = itemAt(PERSONAL_POINTS, Math.floor(expected));
  const high = itemAt(PERSONAL_POINTS, Math.ceil(expected));
  return low + (high - low) * (expected % 1);
}

function shareOfToken(shelf: Arrangement, goal: CommonGoal, hope: number): number {
  return meets(shelf, goal) ? WORTH_OF_A_SURE_TOKEN : hope * chanceOf(shelf, goal);
}
