import { borders, placeName } from '@rollbook/conquest';
import { eventsOf, JOIN, playOnce, readMatch, register, SET_READY, startNode, until } from '@rollbook/harness';
import { selectableCells } from '@rollbook/shelfie';
import {
  buy,
  customer,
  emptyBackpack,
  newcomer,
  offer,
  readCharacter,
} from '../../../games/dungeon/server/market/market.fixture';
import { CTRL_U, DOWN, ENTER, ESC, latestMatch, LEFT, playAs, RIGHT, TAB, UP } from '../player.fixture';

let node;
beforeAll(async () => {
  node = await startNode();
});

const look = (visitor, id) => readMatch(visitor, id, 'version status toAct view suggestedAction outcome { scores }');
const repeated = (count, forward, back) => (count < 0 ? back : forward).repeat(Math.abs(count));
const lastEvent = async (visitor, id, wanted) =>
  (await eventsOf(visitor, id)).findLast(({ type }) => type === wanted)?.data;

/** Presses keys, and returns the event of that type which they bring about. */
async function causes(player, visitor, id, keys, wanted) {
  const { version } = await readMatch(visitor, id, 'version');
  player.press(keys);
  const find = async () =>
    (await readMatch(visitor, id, `events(after: ${version}) { type data }`)).events.find(
      ({ type }) => !wanted || type === wanted,
    );
  try {
    return (await until(find)).data;
  } catch (cause) {
    throw new Error(`Nothing came of ${JSON.stringify(keys)}:\n${player.screen}`, { cause });
  }
}

it('plays Shelfie from a new lobby to its end, with chat, and goes back to the lobby for more', async () => {
  const [ann, bob] = [await register(node, { name: 'Ann' }), await register(node, { name: 'Bob' })];
  const player = playAs(ann);
  await player.choose('Shelfie');
  await player.choose('Create a lobby');
  player.press(ENTER);
  await player.sees('Shelfie lobby');
  const [lobby] = (await bob.ask('{ lobbies(game: "shelfie") { nodes { id } } }')).nodes;
  await bob.ask(JOIN, { id: lobby.id });
  await bob.ask(SET_READY, { id: lobby.id });
  await player.sees(/Starts in[^]*Bob +ready/);
  player.press('c', '@bob good luck', ENTER);
  await player.sees('Ann to Bob: good luck');
  player.press('r');
  const id = await latestMatch(ann);
  await player.sees('Board');
  await bob.ask('mutation ($id: ID!) { sendMessage(lobbyId: $id, text: "and you") { id } }', { id: lobby.id });
  await player.sees('Bob: and you');

  let cursor;
  let match = await look(ann, id);
  for (; match.status === 'ACTIVE'; match = await look(ann, id)) {
    if (!match.toAct.includes(0)) {
      await playOnce(bob, id);
      continue;
    }
    await player.sees(/Your turn[^]*Space pick/);
    await player.sees(new RegExp(`turn ${match.view.turn},|Last round`));
    const { tiles, column } = match.suggestedAction;
    // A line is picked from one end, and then put in the wanted order at the shelf.
    let order = tiles.toSorted((one, other) => one.row - other.row || one.column - other.column);
    let keys = cursor ? '' : TAB;
    cursor ??= selectableCells(match.view.board, match.view.players[0].shelf, [])[0];
    for (const tile of order) {
      keys += `${repeated(tile.row - cursor.row, DOWN, UP)}${repeated(tile.column - cursor.column, RIGHT, LEFT)} `;
      cursor = tile;
    }
    keys += ENTER;
    for (let swaps = 0; order.some((tile, index) => tile !== tiles[index]); swaps++) {
      const at = order.length === 3 ? swaps % 2 : 0;
      order = order.toSpliced(at, 2, order[at + 1], order[at]);
      keys += UP;
    }
    const roomy = [0, 1, 2, 3, 4].filter((each) => match.view.players[0].shelf[tiles.length - 1][each] === null);
    const taken = await causes(player, ann, id, keys + RIGHT.repeat(roomy.indexOf(column)) + ENTER, 'TilesTaken');
    expect({ tiles: taken.tiles.map(({ cell }) => cell), column: taken.column }).toEqual({ tiles, column });
    await until(() => !player.screen.includes(`turn ${match.view.turn},`) && !player.screen.includes('Enter drop'));
  }

  await player.sees(new RegExp(`\\d\\. +${match.outcome.scores[0]}  Ann`));
  expect(player.screen).toMatch(new RegExp(`\\d\\. +${match.outcome.scores[1]}  Bob`));
  player.press('r');
  await player.sees(/Shelfie lobby[^]*R ready/);
  await player.quit();
});

it('plays Crawler until a monster is slain, resigns, and starts again with the same class', async () => {
  const visitor = await register(node);
  const player = playAs(visitor);
  await player.choose('Crawler');
  await player.choose('New game');
  player.press(RIGHT, ENTER);
  await player.sees('Barbarian, level 1');
  const id = await latestMatch(visitor);
  player.press('z');
  await player.sees(/! \w+/);

  const arrows = { NORTH: UP, SOUTH: DOWN, WEST: LEFT, EAST: RIGHT };
  const letters = {
    Attack: 'k',
    OpenChest: 'o',
    TakeDoor: 'a',
    DrinkPotion: 'p',
    EndTurn: 'z',
    RaiseStat: 'r1',
    BuyPotion: `b1y${ESC}`,
  };
  function keysFor({ type, direction, slot, shelf }, { room, player: { at } }) {
    const vendor = room.vendors.find((each) => Math.abs(each.at.x - at.x) + Math.abs(each.at.y - at.y) === 1);
    const wares = vendor?.potionPrice === null ? 1 : 2;
    if (type === 'SwapWeapon' || type === 'DiscardWeapon') return `${type === 'SwapWeapon' ? 'l' : 's'}${slot + 1}`;
    if (type === 'BuyWeapon') return `b${wares + shelf}y${ESC}`;
    if (type === 'SellWeapon') return `b${wares + vendor.stock.length + slot}y${ESC}`;
    return letters[type] ?? arrows[direction];
  }
  for (let actions = 0; actions < 500 && !(await lastEvent(visitor, id, 'MonsterSlain')); actions++) {
    const { suggestedAction, view } = await look(visitor, id);
    await player.sees(`${view.points} left, turn ${view.turn}`);
    await causes(player, visitor, id, keysFor(suggestedAction, view));
  }
  const { view } = await look(visitor, id);
  await player.sees(new RegExp(`HP [█░]+ ${view.player.hp}/${view.player.maxHp}[^]*${view.player.gold} gold`));
  const [column, row] = [
    player.screen
      .split('\n')
      .find((line) => line.includes('@'))
      .indexOf('@'),
    player.rows.findIndex((line) => line.includes('@')),
  ];
  const side = view.room.rows.length;
  expect(Math.abs(column - 2 * view.player.at.x - (48 - 2 * side) / 2)).toBeLessThan(1);
  expect(Math.abs(row - view.player.at.y - (24 - side) / 2)).toBeLessThan(1);

  player.press('v');
  await player.sees(/│ .*slew the/);
  player.press(ESC, 'i');
  await player.sees('Inspecting');
  player.press(ESC, 'h');
  await player.sees('Crawler: keys and rules');
  player.press(ESC, 'x', '2', 'y');
  await player.sees('Game over: resignation');
  player.press('r');
  await player.sees(/Barbarian, level 1[^]*5 left, turn 1[^]*Z end turn/);
  expect(await latestMatch(visitor)).not.toBe(id);
  await player.quit();
});

it('plays Platformer: a running jump from two presses, a shot, no clearing of the screen, and all saved on Ctrl-C', async () => {
  const visitor = await register(node);
  const player = playAs(visitor);
  await player.choose('Platformer');
  await player.choose('New game');
  await player.sees(/Ammo 20\/20.*Paused/);
  const id = await latestMatch(visitor);
  const start = (await look(visitor, id)).view.hero;
  const ticksWith = async (key) =>
    (await eventsOf(visitor, id))
      .flatMap(({ data }) => data.inputs ?? [])
      .reduce((total, { keys, ticks }) => total + (keys.includes(key) ? ticks : 0), 0);

  player.press('d', ' ');
  // A tap alone lasts for five ticks at most.
  await until(async () => (await ticksWith('RIGHT')) >= 8);
  expect(await ticksWith('JUMP')).toBe(1);
  player.press('f');
  await player.sees('Ammo 19/');
  await player.quit();

  const { hero } = (await look(visitor, id)).view;
  expect(hero.x - start.x).toBeGreaterThanOrEqual(400);
  expect(await ticksWith('SHOOT')).toBe(1);
  expect(player.output).toContain('\x1b[32m=');
  expect(player.output).not.toContain('\x1b[2J');
});

it('plays Conquest without colour: places by cursor and by name, attacks, and ends the turn', async () => {
  const [visitor, rival] = [await register(node), await register(node)];
  await rival.ask('mutation { joinQuickMatch(game: "conquest") { status } }');
  const player = playAs(visitor, { NO_COLOR: '1' });
  await player.choose('Conquest');
  await player.choose('Quick match');
  await player.sees(/Placing.*Your turn +\d+:\d\d/);
  const id = await latestMatch(visitor);
  const { seat, view } = await readMatch(visitor, id, 'seat view');
  const own = view.board.filter(({ owner }) => owner === seat).map(({ territory }) => territory);
  const enemiesAround = (land) =>
    view.board.filter(({ owner, territory }) => owner !== seat && borders(land, territory));
  const from = own.find((land) => enemiesAround(land).length > 1);
  const [to, next] = enemiesAround(from).map(({ territory }) => territory);
  const order = (who, action) =>
    who.ask('mutation ($id: ID!, $action: JSON!) { act(matchId: $id, action: $action) { id } }', { id, action });

  expect(await causes(player, visitor, id, '\tp', 'Reinforced')).toMatchObject({ territory: own[1], units: 1 });
  player.press('/', 'end', ENTER);
  await player.sees(/You still have \d+ units in reserve/);
  player.press('n', '/', 'place nowhere', ENTER);
  await player.sees('! No territory is called "nowhere".');
  const placed = await causes(player, visitor, id, `${CTRL_U}place ${from.slice(0, 4)}${ENTER}`, 'Reinforced');
  expect(placed).toMatchObject({ territory: from, units: view.players[seat].reserve - 1 });
  await causes(player, visitor, id, 'e', 'PlacingFinished');
  await order(rival, { type: 'FinishPlacing' });
  if (!(await look(visitor, id)).toAct.includes(seat)) await order(rival, { type: 'Pass' });

  await player.sees(/Round 1.*Your turn/);
  player.press(`/${from}${ENTER}${ENTER}/${to}${ENTER}`);
  await player.sees(`${placeName(from)} → ${placeName(to)}  3 against 1: kill 1 66%, lose 1 34%`);
  await causes(player, visitor, id, 'b', 'TerritoryCaptured');
  await player.sees(`Move from ${placeName(from)} to ${placeName(to)}`);
  const battle = await lastEvent(visitor, id, 'BattleFought');
  expect(player.screen).toContain(`[${battle.attackDice.join('][')}] against [${battle.defendDice[0]}]`);
  expect(await causes(player, visitor, id, `1${ENTER}`, 'UnitsMoved')).toMatchObject({ from, to, units: 1 });

  player.press(`/${from}${ENTER}${ENTER}/${next}${ENTER}`);
  while ((await look(visitor, id)).view.board.find(({ territory }) => territory === next).owner !== seat) {
    await causes(player, visitor, id, ENTER, 'BattleFought');
  }
  player.press(ENTER, ENTER);
  await player.sees(`${placeName(next)} is yours. M moves more units in.`);
  expect(await causes(player, visitor, id, `m2${ENTER}`, 'UnitsMoved')).toMatchObject({ to: next, units: 2 });
  player.press('t');
  await player.sees(/Cards: [A-Z]/);
  await causes(player, visitor, id, `${ESC}ey`, 'TurnPassed');
  expect(player.output).not.toMatch(/\p{Cc}\[(3\d|4\d|9\d)[;m]/u);
  await player.quit();
});

describe('Dungeon', () => {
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
      await causes(
        player,
        visitor,
        id,
        DOWN.repeat(Number(number === 31) + items.length + exits.indexOf(next)) + ENTER,
      );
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

  it('keeps the cursor on its listing while others come, and on its row once it is sold', async () => {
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
    await player.sees(/> 2 +5 {2}lab coat/);
    await buy(rival, cheap);
    await player.sees(/> +Gone: +5 {2}lab coat/);
    player.press(ENTER, 'y', DOWN, ENTER);
    await player.sees('The lab coat, for 400 coins.');
    expect(await readCharacter(buyer.player, buyer.id, 'coins')).toEqual({ coins: 500 });
    await player.quit();
  });
});
