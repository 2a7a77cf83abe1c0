import { CHARACTER, giveCoins, giveItem, newcomer } from '../characters/characters.fixture';

export * from '../characters/characters.fixture';

const LISTING = 'id price status item { id name } seller { id }';
export const LIST = `mutation ($id: ID!, $item: ID!, $price: SafeInt!, $commandId: ID) {
  listItem(characterId: $id, itemId: $item, price: $price, commandId: $commandId) { ${LISTING} }
}`;
export const WITHDRAW = `mutation ($listing: ID!, $commandId: ID) {
  withdrawListing(listingId: $listing, commandId: $commandId) { ${CHARACTER} }
}`;
export const BUY = `mutation ($id: ID!, $listing: ID!, $commandId: ID) {
  buyListing(characterId: $id, listingId: $listing, commandId: $commandId) { ${CHARACTER} }
}`;

export const list = ({ player, id }, item, price) => player.ask(LIST, { id, item: item.id, price });
export const buy = ({ player, id }, listing) => player.ask(BUY, { id, listing: listing.id });

export const readListing = (visitor, { id }, fields = LISTING) =>
  visitor.ask(`query ($id: ID!) { listing(id: $id) { ${fields} } }`, { id });

/** Lists a new item. */
export async function offer(node, seller, price, type = 'LAB_COAT', parts = {}) {
  return list(seller, await giveItem(node, seller, type, parts), price);
}

export async function customer(node, coins) {
  const character = await newcomer(node);
  await giveCoins(node, character, coins);
  return character;
}
