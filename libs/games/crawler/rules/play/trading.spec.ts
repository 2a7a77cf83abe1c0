import { drawn, FULL_PACK, inRoom, weapon } from '../scenes.fixture';

const SHOP = drawn`
  #####
  #@$.#
  #####`;
const shopping = (player, vendor) => inRoom(SHOP, { player, vendor });
const buy = (shelf) => ({ type: 'BuyWeapon', direction: 'EAST', shelf });
const sell = (slot) => ({ type: 'SellWeapon', direction: 'EAST', slot });
const buyPotion = { type: 'BuyPotion', direction: 'EAST' };

it('sells a weapon at its price, once', () => {
  const { player, room } = shopping({ gold: 37 }).when(buy(1)).state;
  expect(player).toMatchObject({ gold: 0, pack: [weapon('MACE')] });
  expect(room.vendors[0].stock).toEqual([weapon('SWORD'), weapon('DAGGER')]);
});

it('sells a weapon that the player cannot wield yet', () => {
  const heavy = weapon('MACE', 20);
  expect(shopping({ gold: 500 }, { stock: [heavy] }).when(buy(0)).state.player.pack).toEqual([heavy]);
});

it('buys a weapon at half price, rounded down', () => {
  const { player } = shopping({ pack: FULL_PACK }).when(sell(1)).state;
  expect(player).toMatchObject({ gold: 18, pack: [weapon('SWORD'), weapon('DAGGER')] });
});

it('asks 2 more for a potion after each sale', () => {
  const { player, room } = shopping({ gold: 100, pack: FULL_PACK }).when(buyPotion).when(buyPotion).state;
  expect(player).toMatchObject({ gold: 100 - 30 - 32, potions: 7 });
  expect(room.vendors[0].potionPrice).toBe(34);
});

it.each([
  ['TOO_LITTLE_GOLD', 'That costs 37 gold, and you have 36.', buy(1), { gold: 36 }, {}],
  ['TOO_LITTLE_GOLD', 'That costs 30 gold, and you have 29.', buyPotion, { gold: 29 }, {}],
  ['PACK_FULL', 'Your pack is full. Sell or discard a weapon first.', buy(0), { gold: 99, pack: FULL_PACK }, {}],
  ['EMPTY_SHELF', 'The vendor has no weapon on shelf 3.', buy(3), { gold: 99 }, {}],
  ['EMPTY_SLOT', 'Your pack has no weapon in slot 0.', sell(0), {}, {}],
  ['NO_POTIONS_SOLD', 'This vendor sells no potions.', buyPotion, { gold: 99 }, { potionPrice: null }],
  ['NO_VENDOR', 'There is no vendor next to you to the west.', { ...buyPotion, direction: 'WEST' }, { gold: 99 }, {}],
])('refuses with %s: %s', (reason, message, action, player, vendor) => {
  expect(shopping(player, vendor).when(action).refusal).toMatchObject({ reason, message });
});
