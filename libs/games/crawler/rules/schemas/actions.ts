import { z } from 'zod';
import { direction, stat } from './things';

function action<Type extends string, Fields extends z.ZodRawShape>(type: Type, description: string, fields: Fields) {
  return z.strictObject({ type: z.literal(type), ...fields }).describe(description);
}

const toward = (thing: string) => direction.describe(`Where the ${thing} is, seen from the player.`);
const slot = z.int().min(0).describe("The weapon's place in the pack, from 0.");

export const actionSchema = z.discriminatedUnion('type', [
  action('Step', 'Step onto a free cell of floor.', { direction: direction.describe('Which way to step.') }),
  action('TakeDoor', 'Go through an adjacent door. Adjacent monsters each attack once first.', {
    direction: toward('door'),
  }),
  action('Attack', 'Attack an adjacent monster, and select it.', {
    direction: direction.nullish().describe('Where the monster is. Without it, the selected monster is attacked.'),
  }),
  action('SelectMonster', 'Make an adjacent monster the target.', { direction: toward('monster') }),
  action('OpenChest', 'Take the weapon from an adjacent chest. Needs a free slot.', { direction: toward('chest') }),
  action('DrinkPotion', 'Drink a potion to heal.', {}),
  action('SwapWeapon', 'Swap the weapon in hand with one in the pack.', { slot }),
  action('DiscardWeapon', 'Throw a weapon from the pack away for good.', { slot }),
  action('BuyWeapon', 'Buy a weapon from an adjacent vendor. Needs a free slot.', {
    direction: toward('vendor'),
    shelf: z.int().min(0).describe("The weapon's place in the vendor's stock, from 0."),
  }),
  action('SellWeapon', 'Sell a weapon from the pack to an adjacent vendor, at half price.', {
    direction: toward('vendor'),
    slot,
  }),
  action('BuyPotion', 'Buy one potion from an adjacent vendor.', { direction: toward('vendor') }),
  action('RaiseStat', 'Spend the raise that a level-up gave.', { stat: stat.describe('The stat to raise.') }),
  action('EndTurn', 'Give up the rest of the points and let the monsters act. Needs one action before it.', {}),
]);

export type CrawlerAction = z.infer<typeof actionSchema>;
export type ActionOf<Type extends CrawlerAction['type']> = Extract<CrawlerAction, { type: Type }>;
