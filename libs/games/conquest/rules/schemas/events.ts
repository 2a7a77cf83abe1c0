import { z } from 'zod';
import { territorySchema } from '../map/territories';
import { battleSchema, cardSchema, countField, missionSchema, seatField } from './pieces';

function event<Type extends string, Fields extends z.ZodRawShape>(type: Type, description: string, fields: Fields) {
  return z.object({ type: z.literal(type), ...fields }).describe(description);
}

const seat = seatField('The player.');

const openEvents = [
  event('FirstSeatDrawn', 'The seat that takes the first turn was drawn.', { seat }),
  event('TerritoriesDealt', 'A player got its territories, with one unit on each, and its reserve.', {
    seat,
    territories: z.array(territorySchema).describe('The territories.'),
    reserve: countField('The reserve that every player gets.'),
    compensation: countField('Further reserve units, for moving later.'),
  }),
  event('Reinforced', 'Reserve units were put on a territory.', {
    seat,
    territory: territorySchema.describe('Where they were put.'),
    units: countField('How many.'),
  }),
  event('PlacingFinished', 'A player is done placing.', { seat }),
  event('TurnOpened', "A player's turn began.", {
    seat,
    round: countField('The round, from 1.'),
    income: countField('The units added to its reserve.'),
  }),
  event('UnitsMoved', "Units moved between a player's territories.", {
    seat,
    from: territorySchema.describe('Where they left.'),
    to: territorySchema.describe('Where they arrived.'),
    units: countField('How many.'),
  }),
  event('BattleFought', 'The dice of one attack were rolled.', battleSchema.shape),
  event('TerritoryCaptured', 'The last defender fell, and one attacking unit moved in.', {
    seat,
    from: territorySchema.describe('Where the unit came from.'),
    to: territorySchema.describe('The captured territory.'),
  }),
  event('CardsTraded', 'Three cards went back into the deck for units.', {
    seat,
    cards: z.array(cardSchema).describe('The cards.'),
    units: countField('The units added to the reserve.'),
    bonusTerritories: z.array(territorySchema).describe("The player's own territories among the cards."),
    bonusUnits: countField('The units put on each of those.'),
  }),
  event('TurnPassed', 'A player ended its turn.', { seat }),
  event('PlayerWithdrew', 'A resigning player left its territories neutral and its cards to the deck.', { seat }),
  event('MissionCompleted', 'A player won by its mission.', { seat, mission: missionSchema.describe('The mission.') }),
  event('PeaceDeclared', 'The match ended because nobody attacked.', {
    rounds: countField('The full rounds that passed without an attack.'),
  }),
] as const;

const MISSION_DEALT = 'A player got its secret mission.';
const CARD_DRAWN = 'A player drew a card for a capture.';
const PLAYER_ELIMINATED = 'A player lost its last territory, and its cards to the attacker.';
const elimination = { seat, by: seatField('The player who took the territory.') };

export const eventSchema = z.discriminatedUnion('type', [
  ...openEvents,
  event('MissionDealt', MISSION_DEALT, { seat, mission: missionSchema.describe('The mission.') }),
  event('CardDrawn', CARD_DRAWN, { seat, card: cardSchema.describe('The card.') }),
  event('PlayerEliminated', PLAYER_ELIMINATED, {
    ...elimination,
    cards: z.array(cardSchema).describe('The cards that changed hands.'),
  }),
]);

export const seenEventSchema = z.discriminatedUnion('type', [
  ...openEvents,
  event('MissionDealt', MISSION_DEALT, {
    seat,
    mission: missionSchema.nullable().describe('The mission, or null for anyone but its player.'),
  }),
  event('CardDrawn', CARD_DRAWN, {
    seat,
    card: cardSchema.nullable().describe('The card, or null for anyone but its player.'),
  }),
  event('PlayerEliminated', PLAYER_ELIMINATED, {
    ...elimination,
    cardCount: countField('How many cards changed hands.'),
    cards: z.array(cardSchema).nullable().describe('Those cards, or null for anyone but the two players.'),
  }),
]);

export type Event = z.infer<typeof eventSchema>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
export type SeenEvent = z.infer<typeof seenEventSchema>;
