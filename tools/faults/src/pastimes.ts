import { setTimeout } from 'node:timers/promises';
import { CreateLobby, JoinLobby, Resign, StartMatch, StartSolo, type Document } from 'rollbook/client';
import { itemAt } from 'rollbook/engine';
import type { Player } from './player';

/** One round of what a pair of players do, again and again. It returns soon after `over` is aborted. */
export type Pastime = (one: Player, another: Player, over: AbortSignal) => Promise<void>;

async function meet(
  host: Player,
  guest: Player,
  form: { game: string; turnSeconds: number; onAbandon: 'BOT' | 'ABORT' },
) {
  const lobbyId = (await host.command(CreateLobby, form)).createLobby.id;
  await guest.command(JoinLobby, { lobbyId });
  const { id } = (await host.command(StartMatch, { lobbyId })).startMatch;
  for (const player of [host, guest]) player.watch(id);
  return id;
}

const playAtTable =
  (game: string): Pastime =>
  async (host, guest, over) => {
    let match = await host.look(await meet(host, guest, { game, turnSeconds: 3600, onAbandon: 'BOT' }));
    while (match.status === 'ACTIVE' && !over.aborted) {
      const player = itemAt([host, guest], itemAt(match.toAct, 0));
      match = await player.move(await player.look(match.id));
    }
  };

const leaveToTheClock: Pastime = async (host, guest, over) => {
  const id = await meet(host, guest, { game: 'shelfie', turnSeconds: 1, onAbandon: 'ABORT' });
  host.witness.deserted.push(id);
  while (!over.aborted && (await host.look(id)).status === 'ACTIVE') await setTimeout(500);
};

const SOLO_ACTIONS = 300;

const playAlone =
  (game: string): Pastime =>
  async (player, spectator, over) => {
    let match = await player.look((await player.command(StartSolo, { game })).startSolo.id);
    spectator.watch(match.id);
    for (let left = SOLO_ACTIONS; left > 0 && match.status === 'ACTIVE' && !over.aborted; left--)
      match = await player.move(match);
    await player.attempt(Resign, { matchId: match.id });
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

const fightAndTrade: Pastime = async (player, spectator, over) => {
  await player.command(Roll, {});
  const { id } = (await player.command(Create, {})).createCharacter;
  spectator.watch(id);
  let match = await player.look(id);
  for (let actions = 0; match.status === 'ACTIVE' && !over.aborted; actions++) {
    if (actions % ACTIONS_BETWEEN_TRADES === 0) await trade(player, id);
    match = await player.move(await player.look(id));
  }
};

async function trade(player: Player, id: string): Promise<void> {
  const { character, market } = await player.client.request(Stall, { id });
  const spare = character.backpack.slice(1).at(-1);
  if (spare) await player.attempt(List, { id, item: spare.id, price: character.coins % 4 });
  const offer = market.nodes.find(({ price, seller }) => seller.id !== id && price <= character.coins);
  if (offer && (await player.attempt(Buy, { id, listing: offer.id }))) player.witness.purchases.push(offer.id);
}

export const PASTIMES: readonly Pastime[] = [
  playAtTable('conquest'),
  playAtTable('shelfie'),
  playAlone('crawler'),
  playAlone('platformer'),
  fightAndTrade,
  fightAndTrade,
  leaveToTheClock,
];
