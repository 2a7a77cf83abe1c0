import { register, startNode } from '@rollbook/harness';
import {
  causes,
  DOWN,
  ENTER,
  ESC,
  lastEvent,
  latestMatch,
  LEFT,
  look,
  playAs,
  RIGHT,
  UP,
} from '../../../terminal/src/player.fixture';
import crawler from '../game';
import { drawn, stateIn } from '../rules/scenes.fixture';

const SHOP = drawn`
  #####
  #@$.#
  #####`;
const isThief = ({ options }) => options.class === 'THIEF';
/** A thief begins beside a vendor. */
const staged = {
  ...crawler,
  initial: (config) => (isThief(config) ? stateIn(SHOP, { player: { gold: 100 } }) : crawler.initial(config)),
  setup: (config, moment) => (isThief(config) ? [] : crawler.setup(config, moment)),
};

let node;
beforeAll(async () => (node = await startNode(undefined, { games: [staged] })));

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

it('asks before a trade with a vendor, with the ware and its price', async () => {
  const visitor = await register(node);
  const { id } = await visitor.ask('mutation { startSolo(game: "crawler", options: { class: "THIEF" }) { id } }');
  const player = playAs(visitor);
  await player.choose('Crawler +\\d');
  await player.sees('B trade');
  player.press('b', '3');
  await player.sees('Buy the level 1 mace for 37 gold?');
  player.press(ENTER, 'n', '1');
  await player.sees('Buy a potion for 30 gold?');
  player.press('y');
  await player.sees('you have 70 gold');
  expect((await look(visitor, id)).view.player).toMatchObject({ gold: 70, pack: [] });
  await player.quit();
});
