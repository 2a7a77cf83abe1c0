import { register, startNode } from '@rollbook/harness';
import {
  causes,
  CTRL_U,
  DOWN,
  ENTER,
  ESC,
  latestMatch,
  look,
  playAs,
  RIGHT,
  UP,
} from '../../../terminal/src/player.fixture';
import { buy, customer, emptyBackpack, newcomer, offer, readCharacter } from '../server/market/market.fixture';

let node;
beforeAll(async () => (node = await startNode()));

it('makes a character, sells, explores and fights', async () => {
  const visitor = await register(node);
  const player = playAs(visitor);
  await player.choose('Dungeon');
  await player.choose('New character');
  await player.sees('Give four of your five rolls');
  player.press(RIGHT, ENTER);
  await player.sees('Name your character');
  player.press('Brom', ENTER);
  await player.sees(/Brom[^]*Between runs/);
  const id = await latestMatch(visitor);

  player.press('i');
  await player.sees('Backpack: 2 of');
  player.press(DOWN, ENTER);
  await player.sees(/Eat it\?[^]*wasted/);
  player.press(ENTER, 'n', 's', '1.000', ENTER);
  await player.sees('! "1.000" is ambiguous');
  player.press(CTRL_U, '-4', ENTER);
  await player.sees('! A price cannot be negative.');
  expect(await causes(player, visitor, id, `${CTRL_U}4${ENTER}`, 'ItemListed')).toMatchObject({
    price: 4,
  });
  await player.sees('On the market');
  await causes(player, visitor, id, '2', 'ListingWithdrawn');
  await causes(player, visitor, id, `${ESC}1`, 'RunStarted');

  let { view } = await look(visitor, id);
  const visits = new Map();
  for (let moves = 0; moves < 100 && view.run.room.enemies.length === 0; moves++) {
    const { number, exits, items } = view.run.room;
    visits.set(number, (visits.get(number) ?? 0) + 1);
    const [next] = exits.toSorted((one, other) => (visits.get(one) ?? 0) - (visits.get(other) ?? 0));
    await player.sees(`Room ${number}: ${view.run.room.name}`);
    await causes(player, visitor, id, DOWN.repeat(Number(number === 31) + items.length + exits.indexOf(next)) + ENTER);
    ({ view } = await look(visitor, id));
    expect(view.run.room.number).toBe(next);
  }
  await player.sees(/You hit \d+%/);
  await causes(player, visitor, id, 'a', 'EnemiesStruck');
  await player.quit();
});

it('buys in the market, and warns before an action that would kill', async () => {
  const [buyer, seller] = [await customer(node, 10), await newcomer(node, 'Sal')];
  const listing = await offer(node, seller, 7);
  const act = (action) =>
    buyer.player.ask('mutation ($id: ID!, $action: JSON!) { act(matchId: $id, action: $action) { view } }', {
      id: buyer.id,
      action,
    });
  let { view } = await act({ type: 'StartRun' });
  while (view.character.hp > 1) ({ view } = await act({ type: 'Search' }));

  const player = playAs(buyer.player);
  await player.choose('Dungeon +\\d');
  await player.sees('Room 0');
  player.press(UP);
  await player.sees('FATAL Search');
  player.press('b');
  await player.sees(new RegExp(`7  ${listing.item.name} +Sal`));
  player.press('/', 'no such thing', ENTER);
  await player.sees('No offer matches.');
  player.press('/');
  await player.sees(/7 .* Sal/);
  await causes(player, buyer.player, buyer.id, `${ENTER}y`, 'ItemBought');
  await player.sees('you have 3 coins');

  player.press(ESC, 's');
  await player.sees('This will kill you');
  player.press(ENTER, 'n', 'm');
  await player.sees('The way out is in room 31');
  expect(await readCharacter(buyer.player, buyer.id, 'alive')).toEqual({ alive: true });
  player.press(ESC, 's', 'y');
  await player.sees('Game over');
  await player.quit();
});

it('keeps the cursor and the digits on their listings while others come and go', async () => {
  const [buyer, rival, seller] = [await customer(node, 500), await customer(node, 5), await newcomer(node, 'Sal')];
  await emptyBackpack(seller);
  await emptyBackpack(rival);
  await offer(node, seller, 400);
  const cheap = await offer(node, seller, 5);
  const player = playAs(buyer.player);
  await player.choose('Dungeon +\\d');
  await player.sees('B market');
  player.press('b');
  await player.sees(/> 1 +5 {2}lab coat/);
  await offer(node, seller, 300);
  await player.sees(/ 3 +300 {2}lab coat[^]*> 1 +5 {2}lab coat/);
  await buy(rival, cheap);
  await player.sees(/> +Gone: +5 {2}lab coat/);
  player.press(ENTER, 'y', '1', 'y', '2');
  await player.sees('The lab coat, for 400 coins.');
  expect(await readCharacter(buyer.player, buyer.id, 'coins')).toEqual({ coins: 500 });
  await player.quit();
});
