import { itemAt, sees, type Seat, type Viewer } from 'rollbook/engine';
import { z } from 'zod';
import { commonGoalSchema } from '../goals/common-goals';
import { personalGoalSchema, personalMatches, personalPattern } from '../goals/personal-goals';
import { arrangementOf } from '../shelf/arrangement';
import type { Shelf } from '../shelf/shelf';
import { tileSchema } from '../tiles';
import type { ShelfieEvent, ShelfieSeenEvent } from './events';
import { breakdownOf, breakdownSchema, outcome } from './scoring';
import { endingSchema, tokensLeft, type ShelfieState } from './state';

const grid = z.array(z.array(tileSchema.nullable()).readonly()).readonly();

const personalGoalView = z
  .object({
    number: personalGoalSchema.describe('From 1 to 12.'),
    pattern: z.array(z.string()).describe('The six wanted tiles as a shelf in text, top row first.'),
    matches: z.int().describe('How many of the six are in place.'),
  })
  .meta({ title: 'PersonalGoal', description: 'Six cells of a shelf, and the kind that each should hold.' });

const token = z
  .object({
    goal: commonGoalSchema.describe('The goal that was met.'),
    points: z.int().describe('What the token is worth.'),
  })
  .meta({ title: 'Token', description: 'The reward for a common goal.' });

const playerView = z
  .object({
    seat: z.int().describe('Where the player sits, from 0.'),
    shelf: grid.describe('Six rows of five cells, top row first, with null for an empty cell.'),
    personalGoal: personalGoalView.nullable().describe("Null for another seat's, until the match ends."),
    tokens: z.array(token).describe('The tokens won, oldest first.'),
    score: breakdownSchema.describe('What the player would score if the match ended now.'),
    resigned: z.boolean().describe('Whether the seat is skipped.'),
    rank: z.int().nullable().describe('1 for the winner. Null until the match ends.'),
  })
  .meta({ title: 'Player', description: 'A seat and its shelf.' });

const goalInPlay = z
  .object({
    goal: commonGoalSchema.describe('Which of the twelve it is.'),
    tokens: z.array(z.int()).describe('The points of the tokens that are left, top first.'),
  })
  .meta({ title: 'GoalInPlay', description: 'A common goal of this match.' });

export const viewSchema = z
  .object({
    board: grid.describe('Nine rows of nine cells, top row first, with null for an empty or unused cell.'),
    tilesInBag: z.int().describe('How many tiles have not been drawn.'),
    commonGoals: z.array(goalInPlay).describe('The one or two common goals.'),
    players: z.array(playerView).describe('By seat.'),
    chair: z.int().describe('The seat that begins each round.'),
    toPlay: z.int().nullable().describe('The seat whose turn it is, or null once the match has ended.'),
    turn: z.int().describe("Counted from 1, one for each seat's turn."),
    firstToFill: z.int().nullable().describe('The seat that filled its shelf first, which makes this the last round.'),
    ending: endingSchema.nullable().describe('Why the match ended, or null while it goes on.'),
  })
  .describe('The table as one viewer may see it.');

export type ShelfieView = z.infer<typeof viewSchema>;
export type PlayerView = z.infer<typeof playerView>;

export function view(state: ShelfieState, viewer: Viewer): ShelfieView {
  const ranks = outcome(state)?.ranks;
  return {
    board: state.board,
    tilesInBag: state.bag.length,
    commonGoals: state.commonGoals.map((goal) => ({ goal, tokens: tokensLeft(state, goal) })),
    players: state.players.map((_, seat) => viewOfPlayer(state, seat, viewer, ranks?.[seat] ?? null)),
    chair: state.chair,
    toPlay: state.ending ? null : state.toPlay,
    turn: state.turn,
    firstToFill: state.firstToFill,
    ending: state.ending,
  };
}

function viewOfPlayer(state: ShelfieState, seat: Seat, viewer: Viewer, rank: number | null): PlayerView {
  const { shelf, personalGoal, tokens, resigned } = itemAt(state.players, seat);
  const knownGoal = sees(viewer, seat) || state.ending ? personalGoal : null;
  return {
    seat,
    shelf,
    personalGoal: knownGoal === null ? null : viewOfGoal(knownGoal, shelf),
    tokens: tokens.map(({ goal, points }) => ({ goal, points })),
    score: breakdownOf(state, seat, knownGoal),
    resigned,
    rank,
  };
}

function viewOfGoal(number: number, shelf: Shelf): PlayerView['personalGoal'] {
  return { number, pattern: personalPattern(number), matches: personalMatches(arrangementOf(shelf), number) };
}

export function redact(event: ShelfieEvent, viewer: Viewer): ShelfieSeenEvent {
  switch (event.type) {
    case 'PersonalGoalDealt':
      return { type: event.type, seat: event.seat, goal: sees(viewer, event.seat) ? event.goal : null };
    case 'TableSet':
      return { type: event.type, chair: event.chair, commonGoals: event.commonGoals };
    case 'BoardFilled':
      return { type: event.type, tiles: event.tiles };
    case 'TilesTaken':
      return { type: event.type, seat: event.seat, tiles: event.tiles, column: event.column };
    case 'TokenWon':
      return { type: event.type, seat: event.seat, goal: event.goal, points: event.points };
    case 'LastRoundBegan':
    case 'SeatWithdrew':
      return { type: event.type, seat: event.seat };
    case 'ShelvesScored':
      return { type: event.type, ending: event.ending, scores: event.scores };
  }
}
