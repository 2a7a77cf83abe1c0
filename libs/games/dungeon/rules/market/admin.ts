import { accept, counted, refuse, type Decision, type Dice } from 'rollbook/engine';
import type { ActionOf } from '../actions';
import { carrying, coinChange, hasFreeSlot } from '../character/character';
import { survives } from '../character/values';
import { TABLES } from '../content/tables';
import type { Event } from '../events/events';
import { withId } from '../ids';
import { forgeItem } from '../items/forge';
import { labelOf } from '../items/item';
import { BACKPACK_FULL } from '../refusals';
import type { Life } from '../state';
import { LISTING_GONE, MAX_PRICE } from './listing';

/** Always works on an open listing, and neither destroys the item, overfills the backpack nor kills the owner. */
export function removeListing({ character }: Life, { listing, reason }: ActionOf<'RemoveListing'>): Decision<Event> {
  const offer = withId(character.listings, listing);
  if (!offer) return LISTING_GONE;
  const to = hasFreeSlot(character) && survives(carrying(character, offer.item)) ? 'BACKPACK' : 'LOST_PROPERTY';
  return accept({ type: 'ListingRemoved', listing, item: labelOf(offer.item), to, reason });
}

export function grantItem(life: Life, grant: ActionOf<'GrantItem'>, dice: Dice): Decision<Event> {
  const { itemTypes, traits, rarities } = TABLES;
  const base = itemTypes.find(({ type }) => type === grant.itemType);
  const trait = traits.find((row) => row.trait === grant.trait);
  const rarity = rarities.find((row) => row.rarity === grant.rarity);
  if (!base || (grant.trait && !trait) || (grant.rarity && !rarity)) {
    return refuse('NOT_IN_THESE_RULES', "This character's rules have no such item.");
  }
  if (base.class === 'FOOD' && (trait || rarity)) return refuse('FOOD_IS_PLAIN', 'Food has no trait or rarity.');
  if (!hasFreeSlot(life.character)) return BACKPACK_FULL;
  const item = forgeItem({ base, trait, rarity }, dice);
  if (!survives(carrying(life.character, item))) {
    return refuse('FATAL_GIFT', `The ${item.name} would kill the character.`);
  }
  return accept({ type: 'ItemGranted', item, reason: grant.reason });
}

export function correctCoins({ character }: Life, { amount, reason }: ActionOf<'CorrectCoins'>): Decision<Event> {
  if (Math.abs(amount) > MAX_PRICE) return refuse('AMOUNT_TOO_LARGE', 'A correction is at most 1,000,000,000 coins.');
  if (!Number.isInteger(amount)) return refuse('FRACTIONAL_AMOUNT', 'A correction is a whole number of coins.');
  if (amount === 0) return refuse('ZERO_AMOUNT', 'A correction must give or take at least one coin.');
  if (character.coins + amount < 0) {
    return refuse('TOO_FEW_COINS', `The character has only ${counted(character.coins, 'coin')}.`);
  }
  return accept({ type: 'CoinsCorrected', coins: coinChange(character, amount), reason });
}
