import { z } from 'zod';
import { ruleSetSchema } from './options';
import { battleSchema, cardSchema, countField, holdingSchema, missionSchema, seatField } from './pieces';

const playerSchema = z
  .object({
    seat: seatField("The player's seat."),
    status: z
      .enum(['PLACING', 'PLAYING', 'ELIMINATED', 'RESIGNED'])
      .meta({ title: 'PlayerStatus', description: 'Whether the player is still placing, done placing, or out.' }),
    territories: countField('How many territories it holds.'),
    units: countField('Its units on the map.'),
    reserve: countField('Its units that are not on the map.'),
    nextTrade: countField('The reserve units that its next trade gives.'),
    cardCount: countField('How many cards it holds.'),
    hand: z.array(cardSchema).nullable().describe('Its cards, or null when they are hidden from the viewer.'),
    mission: missionSchema.nullable().describe('Its mission as it stands, or null when it has none or it is hidden.'),
  })
  .meta({ title: 'Player', description: 'What a viewer knows of a player.' });

const endingSchema = z
  .object({
    reason: z.enum(['CONQUEST', 'MISSION', 'RESIGNATION', 'LAST_PLAYER_LEFT', 'PEACE']).meta({
      title: 'EndReason',
      description: 'Why the match ended.',
      meanings: {
        CONQUEST: 'The winner holds every territory.',
        MISSION: 'The winner completed its mission.',
        RESIGNATION: "The winner's last rival resigned.",
        LAST_PLAYER_LEFT: 'The winner eliminated its last rival, and neutral territories remain.',
        PEACE: 'Nobody attacked for many rounds. Most territories won, then most units.',
      },
    }),
    winners: z.array(z.int()).describe('The winning seats. Only a tie in a peace gives more than one.'),
  })
  .meta({ title: 'Ending', description: 'How a match ended.' });

export const viewSchema = z
  .object({
    rules: ruleSetSchema.describe('The rule set of this match.'),
    phase: z
      .enum(['PLACING', 'TURNS', 'OVER'])
      .meta({ title: 'Phase', description: 'Whether all are placing, turns are being taken, or the match is over.' }),
    round: countField('The round, from 1; 0 while placing.'),
    firstSeat: seatField('The seat with which each round begins.'),
    currentSeat: seatField('The seat whose turn it is, or null while placing and after the end.').nullable(),
    board: z.array(holdingSchema).describe('All 32 territories, always in the same order.'),
    players: z.array(playerSchema).describe('The players, by seat.'),
    deckSize: countField('The cards in the deck.'),
    captureEarnsCard: z.boolean().describe('Whether the next capture of this turn draws a card.'),
    roundsToPeace: countField('The match ends when this many more rounds have closed, unless someone attacks.'),
    lastBattle: battleSchema.nullable().describe('The latest roll of the dice, or null before the first.'),
    ending: endingSchema.nullable().describe('How the match ended, or null while it goes on.'),
  })
  .describe('A match of Conquest as one viewer may see it.');

export type View = z.infer<typeof viewSchema>;
export type PlayerView = z.infer<typeof playerSchema>;
export type Ending = z.infer<typeof endingSchema>;
