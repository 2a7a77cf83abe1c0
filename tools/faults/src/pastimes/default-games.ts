import { Resign, StartSolo, type Document } from 'rollbook/client';
import { meet, moveInTurn, type Pastime } from '../play';
import type { Player } from '../player';
import type { Moment } from '../witness';

export const playAtTable =
  (game: string): Pastime =>
  async (play, host, guest) => {
    let match: Moment = await host.look(await meet(host, guest, { game, turnSeconds: 3600 }));
    while (match.status === 'ACTIVE' && !play.isOver) match = await moveInTurn([host, guest], match);
  };

const SOLO_ACTIONS = 300;

export const playAlone =
  (game: string): Pastime =>
  async (play, player, spectator) => {
    const { id } = (await player.command(StartSolo, { game })).startSolo;
    await Promise.all([player.follow(id), spectator.follow(id)]);
    for (let left = SOLO_ACTIONS; left > 0 && !play.isOver; left--) {
      if ((await player.move(id)).status !== 'ACTIVE') return;
    }
    await player.attempt(Resign, { matchId: id });
  };

const Roll: Document<unknown, object> = `mutation ($commandId: ID) { rollAttributes(commandId: $commandId) }`;
const Create: Document<{ createCharacter: { id: string } }, object> = `mutation ($commandId: ID) {
  createCharacter(name: "Trader", strength: 0, intellect: 1, agility: 2, constitution: 3, commandId: $commandId) { id } }`;
const Stall: Document<
  {
    character: { coins: number; backpack: { id: string }[] };
    market: { nodes: { id: string; price: number; seller: { id: string } }[] };
  },
  { id: string }
> = `query ($id: ID!) { character(id: $id) { coins backpack { id } } market { nodes { id price seller { id } } } }`;
const List: Document<unknown, { id: string; item: string; price: number }> = `
  mutation ($id: ID!, $item: ID!, $price: SafeInt!, $commandId: ID) {
    listItem(characterId: $id, itemId: $item, price: $price, commandId: $commandId) { id } }`;
const Buy: Document<unknown, { id: string; listing: string }> = `
  mutation ($id: ID!, $listing: ID!, $commandId: ID) { buyListing(characterId: $id, listingId: $listing, commandId: $commandId) { id } }`;

const ACTIONS_BETWEEN_TRADES = 5;

export const fightAndTrade: Pastime = async (play, player) => {
  await player.command(Roll, {});
  const { id } = (await player.command(Create, {})).createCharacter;
  await player.follow(id);
  for (let actions = 0; !play.isOver; actions++) {
    if (actions % ACTIONS_BETWEEN_TRADES === 0) await trade(player, id);
    if ((await player.move(id)).status !== 'ACTIVE') return;
  }
};

async function trade(player: Player, id: string): Promise<void> {
  const { character, market } = await player.client.request(Stall, { id });
  const spare = character.backpack.slice(1).at(-1);
  if (spare) await player.attempt(List, { id, item: spare.id, price: character.coins % 4 });
  const offer = market.nodes.find(({ price, seller }) => seller.id !== id && price <= character.coins);
  if (offer && (await player.attempt(Buy, { id, listing: offer.id }))) player.witness.count('purchases');
}
