import { z } from 'zod';
import { regionSchema, territorySchema } from '../map/territories';

export const seatField = (description: string) => z.int().min(0).describe(description);
export const countField = (description: string) => z.int().min(0).describe(description);

export const CARD_KINDS = ['INFANTRY', 'CAVALRY', 'ARTILLERY'] as const;

export const cardSchema = z
  .object({
    territory: territorySchema.describe('The territory on the card. It names the card in a trade.'),
    kind: z.enum(CARD_KINDS).meta({ title: 'CardKind', description: 'The troops on the card.' }),
  })
  .meta({ title: 'Card', description: 'One of the 32 cards.' });

export type Card = z.infer<typeof cardSchema>;
export type CardKind = Card['kind'];

export const holdingSchema = z
  .object({
    territory: territorySchema.describe('The territory.'),
    owner: seatField('The seat that holds it, or null when it is neutral.').nullable(),
    units: countField('The units that stand on it.'),
  })
  .meta({ title: 'Holding', description: 'A territory with its owner and units.' });

export type Holding = z.infer<typeof holdingSchema>;

const faces = z.array(z.int().min(1).max(6));

export const battleSchema = z
  .object({
    seat: seatField('The attacker.'),
    defender: seatField('The defender, or null for neutral units.').nullable(),
    from: territorySchema.describe('Where the attack came from.'),
    to: territorySchema.describe('The territory that was attacked.'),
    attackDice: faces.describe("The attacker's dice, highest first."),
    defendDice: faces.describe("The defender's dice, highest first."),
    attackerLoses: countField('The units that the attacker lost.'),
    defenderLoses: countField('The units that the defender lost.'),
  })
  .meta({ title: 'Battle', description: 'One roll of the dice and what it cost.' });

export type Battle = z.infer<typeof battleSchema>;

export const missionSchema = z
  .discriminatedUnion('type', [
    z
      .object({
        type: z.literal('HoldRegions'),
        regions: z.array(regionSchema).describe('The regions to hold.'),
        territories: z.array(territorySchema).describe('The territories of those regions.'),
      })
      .describe('Hold all of these territories at once.'),
    z
      .object({ type: z.literal('HoldTerritories'), count: countField('How many territories to hold.') })
      .describe('Hold this many territories at once.'),
    z
      .object({
        type: z.literal('EliminatePlayer'),
        target: seatField('The seat to eliminate.'),
        fallbackCount: countField('The territories to hold instead, if the target goes out in any other way.'),
      })
      .describe("Take a player's last territory."),
  ])
  .meta({ title: 'Mission', description: 'A secret way to win.' });

export type Mission = z.infer<typeof missionSchema>;
