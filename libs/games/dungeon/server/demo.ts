import { randomInt, randomUUID } from 'node:crypto';
import { GetMatch, type Document } from 'rollbook/client';
import { itemAt, range } from 'rollbook/engine';
import type { DemoBot } from 'rollbook/server';
import { z } from 'zod';

const MyCharacters: Document<{ me: { characters: { id: string }[] } }, object> = `
  { me { characters(alive: true) { id } } }`;
const RollAttributes: Document<{ rollAttributes: number[] }, { entropy: string }> = `
  mutation ($entropy: String, $commandId: ID) { rollAttributes(entropy: $entropy, commandId: $commandId) }`;
const CreateCharacter: Document<{ createCharacter: { id: string } }, Record<string, unknown>> = `
  mutation ($name: String!, $constitution: Int!, $agility: Int!, $strength: Int!, $intellect: Int!, $commandId: ID) {
    createCharacter(
      name: $name, constitution: $constitution, agility: $agility, strength: $strength, intellect: $intellect,
      commandId: $commandId
    ) { id }
  }`;
const Market: Document<{ market: { nodes: { id: string; price: number; seller: { id: string } }[] } }, object> = `
  { market(first: 20) { nodes { id price seller { id } } } }`;
const ListItem: Document<unknown, { id: string; item: string; price: number }> = `
  mutation ($id: ID!, $item: ID!, $price: SafeInt!, $commandId: ID) {
    listItem(characterId: $id, itemId: $item, price: $price, commandId: $commandId) { id }
  }`;
const BuyListing: Document<unknown, { id: string; listing: string }> = `
  mutation ($id: ID!, $listing: ID!, $commandId: ID) {
    buyListing(characterId: $id, listingId: $listing, commandId: $commandId) { id }
  }`;

/** The part of Dungeon's view that trading needs. */
const traderSchema = z.object({
  marketOpen: z.literal(true),
  character: z.object({
    coins: z.number(),
    backpack: z.array(z.object({ id: z.string(), equipped: z.boolean(), fatalToList: z.boolean() })),
  }),
});
type Trader = z.infer<typeof traderSchema>['character'];

const NAMES = ['Ash', 'Bramble', 'Cinder', 'Fennel', 'Flint', 'Juniper', 'Moss', 'Nettle', 'Sorrel', 'Tansy'];
const ACTIONS_BETWEEN_TRADES = 12;
const MAX_PRICE = 30;

/** A stretch of a character's life, then a visit to the market. A bot whose character has died makes another. */
export async function adventure(bot: DemoBot): Promise<void> {
  const id = (await bot.ask(MyCharacters, {})).me.characters[0]?.id ?? (await makeCharacter(bot));
  let { match } = await bot.ask(GetMatch, { id });
  for (let actions = 0; match?.status === 'ACTIVE'; actions++) {
    const trader = actions >= ACTIONS_BETWEEN_TRADES ? traderSchema.safeParse(match.view).data : undefined;
    if (trader) {
      await sell(bot, id, trader.character);
      return buy(bot, id, trader.character);
    }
    match = await bot.move(match);
  }
}

async function makeCharacter(bot: DemoBot): Promise<string> {
  const rolls = (await bot.ask(RollAttributes, { entropy: randomUUID() })).rollAttributes;
  const bestFirst = range(rolls.length).sort((one, other) => itemAt(rolls, other) - itemAt(rolls, one));
  const [constitution, agility, strength, intellect] = bestFirst;
  const name = itemAt(NAMES, randomInt(NAMES.length));
  return (await bot.ask(CreateCharacter, { name, constitution, agility, strength, intellect })).createCharacter.id;
}

/** Lists a spare item for at most the bot's own coins, so that other bots can afford it. */
async function sell(bot: DemoBot, id: string, { backpack, coins }: Trader): Promise<void> {
  const spare = backpack.findLast(({ equipped, fatalToList }) => !equipped && !fatalToList);
  const price = randomInt(Math.min(coins, MAX_PRICE) + 1);
  if (spare) await bot.attempt(ListItem, { id, item: spare.id, price });
}

/** Only bargains, so that a person cannot milk the bots. */
async function buy(bot: DemoBot, id: string, { coins }: Trader): Promise<void> {
  const { nodes } = (await bot.ask(Market, {})).market;
  const offer = nodes.findLast(({ price, seller }) => seller.id !== id && price <= Math.min(coins, MAX_PRICE));
  if (offer) await bot.attempt(BuyListing, { id, listing: offer.id });
}
