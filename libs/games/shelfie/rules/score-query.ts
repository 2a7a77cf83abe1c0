import { defineQuery } from 'rollbook/engine';
import { z } from 'zod';
import { commonGoalSchema } from './goals/common-goals';
import { scoreShelf } from './score-shelf';

export const scoreQuery = defineQuery({
  description: 'Scores a shelf given as text.',
  args: z.object({
    shelf: z.array(z.string()).describe('Six rows of five letters, top row first, with "." for an empty cell.'),
    personalGoal: z.int().nullable().describe('From 1 to 12.'),
  }),
  answer: z
    .object({
      groups: z.int().describe('The points for its groups.'),
      personal: z.int().nullable().describe('The points for the personal goal, if one was given.'),
      commonGoals: z.array(commonGoalSchema).describe('The common goals that the shelf meets.'),
    })
    .meta({ title: 'Score', description: 'What a shelf is worth.' }),
  ask({ shelf, personalGoal }) {
    const score = scoreShelf(shelf, personalGoal);
    return score.accepted ? { accepted: true, answer: score } : score;
  },
});
