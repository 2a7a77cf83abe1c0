import { z } from 'zod';
import { itemLabelSchema } from '../items/item';
import { enemyTypeSchema } from '../run/enemy';
import { roomLabelSchema } from '../run/room';

export const DEATH_CAUSES = [
  'BLOW',
  'SEARCH',
  'PICK_UP',
  'DROP',
  'EQUIP',
  'UNEQUIP',
  'USE',
  'WEAR_OFF',
  'LIST',
  'WITHDRAW',
  'BUY',
  'RECLAIM',
] as const;
export type DeathCause = (typeof DEATH_CAUSES)[number];

export const deathSchema = z
  .object({
    cause: z.enum(DEATH_CAUSES).meta({
      title: 'DeathCause',
      description: "What took the last hit point. Most are an action that changed which items' bonuses count.",
      meanings: { BLOW: "An enemy's blow.", SEARCH: 'The effort of a search.', WEAR_OFF: 'A consumable wore off.' },
    }),
    enemy: enemyTypeSchema.nullable().describe('The enemy that struck the blow.'),
    item: itemLabelSchema.nullable().describe('The item that was fatal to take on or to give up.'),
    run: z.int().nullable().describe('The number of the run; null between runs.'),
    room: roomLabelSchema.nullable().describe('Where it happened; null between runs.'),
  })
  .meta({ title: 'Death', description: 'How and where a character died.' });

export type Death = z.infer<typeof deathSchema>;
