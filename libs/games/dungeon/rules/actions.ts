import { z } from 'zod';
import { id, int, tagged } from './fields';
import { itemSchema } from './items/item';

const item = z.string().max(64).describe('The id of the item.');

export const actionSchema = z
  .discriminatedUnion('type', [
    tagged('StartRun', 'Enters a new dungeon of 32 rooms.', {}),
    tagged('Attack', 'Attacks an enemy, after all the enemies in the room have struck.', {
      enemy: int('The number of the enemy in the room.'),
    }),
    tagged('Move', 'Leaves by a visible passage. The enemies strike, and used consumables wear off.', {
      to: int('The number of the room to enter.'),
    }),
    tagged('PickUp', 'Picks up a visible item, and then the enemies strike.', { item }),
    tagged('Search', 'Spends 1 HP on looking for a hidden item or passage, and then the enemies strike.', {}),
    tagged('Drop', 'Leaves an item in the room. Between runs it is gone for good.', { item }),
    tagged('Equip', 'Equips a weapon or armour, in place of any other.', { item }),
    tagged('Unequip', 'Puts a weapon or armour away. It stays in the backpack.', { item }),
    tagged('Eat', 'Eats food, which removes wounds.', { item }),
    tagged('Use', 'Uses a consumable, whose bonuses count until the character leaves the room.', { item }),
    tagged('Reclaim', 'Takes an item back from lost property, while no enemy is in the room.', { item }),
    tagged('FinishRun', 'Ends the run in the final room, and adds the pending XP to XP.', {}),
  ])
  .meta({ title: 'Action', description: 'Something that a player does.' });

const listing = id('The id of the listing.');
// Any number fits, so that the rules can say what is wrong with it.
const price = z.number().describe('A whole number of coins, from 0 to 1,000,000,000.');
const reason = id("The id under which the server keeps the admin's reason.");

export const houseActionSchema = z.discriminatedUnion('type', [
  tagged('CreateCharacter', 'Makes the character from four different rolls.', {
    profile: id('The id under which the server keeps the name and description.'),
    strength: int('The index, 0-4, of the roll for STR.'),
    intellect: int('The index, 0-4, of the roll for INT.'),
    agility: int('The index, 0-4, of the roll for AGI.'),
    constitution: int('The index, 0-4, of the roll for CON.'),
  }),
  tagged('ListItem', 'Offers an item of the backpack in the market, under a new listing id.', { listing, item, price }),
  tagged('WithdrawListing', 'Takes a listed item back.', { listing }),
  tagged('BuyItem', "The buyer's half of a purchase.", {
    listing,
    item: itemSchema.describe("The item as the seller's listing has it."),
    price,
    seller: id("The id of the seller's character."),
  }),
  tagged('CollectPayment', "The seller's half of a purchase.", {
    listing,
    buyer: id("The id of the buyer's character."),
  }),
  tagged('RemoveListing', 'An admin takes a listing off the market.', { listing, reason }),
  tagged('GrantItem', 'An admin puts a new item into the backpack.', {
    itemType: itemSchema.shape.type,
    trait: itemSchema.shape.trait.default(null),
    rarity: itemSchema.shape.rarity.default(null),
    reason,
  }),
  tagged('CorrectCoins', 'An admin gives or takes coins.', {
    amount: z.number().describe('A whole number of coins to give, or to take when negative.'),
    reason,
  }),
]);

export const optionsSchema = z.strictObject({}).describe('Dungeon has no options.');

export type Action = z.infer<typeof actionSchema>;
export type HouseAction = z.infer<typeof houseActionSchema>;
export type ActionOf<Type> = Extract<Action | HouseAction, { type: Type }>;
