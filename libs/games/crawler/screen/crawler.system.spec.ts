import { DIRECTIONS, directionTo, framesOf, furnitureOf, neighbour, obstacleAt, refusalOf, StepMap } from '../rules';
import { accessibilityFaults, ACT, describeWith, openPage, PAGES, PHONE, readMatch, register } from '@rollbook/harness';
import { RESIGN, screenshot, startNode, until } from '@rollbook/harness';
import { SIDEWAYS, wholeInWindow } from '@rollbook/harness';
import { onSlowLink } from '@rollbook/harness';
import { layOutChart } from './chart-layout';
import { isChased, once, strike, unlessHit } from './orders';

it('gives each charted room a place of its own, even where the level does not lie flat', () => {
  const spiral = ['EAST', 'SOUTH', 'WEST', 'NORTH'].map((side, index) => ({
    number: index + 1,
    exits: [{ side, to: index + 2 }],
  }));
  const places = layOutChart([...spiral, { number: 5, exits: [{ side: 'WEST', to: null }] }]);
  expect([...places.values()].map(({ x, y }) => `${x},${y}`)).toEqual(['0,0', '1,0', '1,1', '0,1', '0,-1']);
});

describe('an order that has waited', () => {
  const view = (pack, monsters = []) => ({ player: { at: { x: 1, y: 1 }, pack }, room: { monsters } });

  it('parts with no other weapon than the one that was agreed to', () => {
    const [sword, mace] = ['SWORD', 'MACE'].map((kind) => ({ kind, level: 1 }));
    const discard = { type: 'DiscardWeapon', slot: 0 };
    expect(once(discard, view([sword, mace]))(view([sword]))).toEqual(discard);
    expect(once(discard, view([sword, mace]))(view([mace]))).toHaveProperty('excuse');
  });

  it('is not played after a blow that the player had not seen', () => {
    const order = unlessHit(() => ({ type: 'EndTurn' }), { player: { hp: 9 } });
    expect(order({ player: { hp: 9 } })).toEqual({ type: 'EndTurn' });
    expect(order({ player: { hp: 8 } })).toHaveProperty('excuse');
  });

  it('strikes its monster once, and not another that stands there now', () => {
    const at = { x: 2, y: 1 };
    const seen = view([], [{ id: 7, at }]);
    const order = strike(at, seen);
    expect([order(seen), order(seen)]).toEqual([{ type: 'Attack', direction: 'EAST' }, null]);
    expect(strike(at, seen)(view([], [{ id: 8, at }]))).toBeNull();
  });
});

describeWith(['Chromium'], 'Crawler in the browser', () => {
  let node;
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES });
  });

  /** Starts matches until one begins in a room that suits. A barbarian outlasts any two monsters of level 1. */
  async function crawl(suits, options = {}) {
    const player = await register(node);
    for (;;) {
      const { id, view } = await player.ask(
        'mutation { startSolo(game: "crawler", options: { class: "BARBARIAN" }) { id view } }',
      );
      if (suits(view.room)) {
        const page = await openPage(node, `/play/match/?id=${id}`, { as: player, ...options });
        await page.getByRole('img', { name: '5 of 5 action points' }).waitFor();
        return { page, player, id, start: view, look: async () => (await readMatch(player, id, 'view')).view };
      }
      await player.ask(RESIGN, { id });
    }
  }

  const button = (page, name) => page.getByRole('button', { name }).first();
  const logged = (page, text) => page.getByRole('log').getByText(text).first().waitFor();
  const figure = (page, name, at = undefined) =>
    page.getByRole('img', { name: new RegExp(`^${name}.*, at ${at ? `${at.x}, ${at.y}$` : ''}`) }).first();
  const freeWay = ({ room, player }) => DIRECTIONS.find((way) => !obstacleAt(room, neighbour(player.at, way)));

  async function caughtUp(page, { turn, points, player }) {
    await page.getByText(`Turn ${turn}`, { exact: true }).waitFor();
    await page.getByRole('img', { name: `${points} of 5 action points` }).waitFor();
    await figure(page, 'The player', player.at).waitFor();
  }

  it('fights, levels up, opens a chest, trades and takes a door, by clicks', async () => {
    const { page, look, start } = await crawl(
      ({ monsters, chests, vendors }) => monsters.length === 2 && chests.length > 0 && vendors.length > 0,
    );
    await page.getByRole('list', { name: 'Monsters' }).getByRole('button').first().click();
    await page.getByText(/Worth \d+ XP/).waitFor();
    await screenshot(page, 'crawler');

    for (let view = start; view.room.monsters.length > 0;) {
      await caughtUp(page, view);
      const near = view.room.monsters.find(({ at }) => directionTo(view.player.at, at));
      if (near && refusalOf(view, { type: 'Attack', direction: directionTo(view.player.at, near.at) }))
        await page.keyboard.press('Space');
      else await figure(page, '(Bandit|Orc|Troll)', (near ?? nearest(view)).at).click();
      view = await atRest(view, Boolean(near));
    }
    await logged(page, 'slew the');

    await button(page, /^Strength 16 → 18/).click();
    await until(async () => (await look()).player.stats.strength === 18);
    const carried = (await look()).player.pack.length;
    await figure(page, 'Chest').click();
    await page.getByText(`${carried + 1} of 3 in the pack`).waitFor();

    await figure(page, 'Vendor').click();
    await page.getByRole('list', { name: 'For sale' }).waitFor();
    await screenshot(page, 'crawler-vendor');
    expect(await accessibilityFaults(page)).toEqual([]);
    const { gold, pack } = (await look()).player;
    await button(page, /^Sell for/).dblclick();
    const question = `Sell the level ${pack[0].level} ${pack[0].kind.toLowerCase()} for ${Math.floor(pack[0].price / 2)} gold?`;
    await button(page.getByRole('dialog', { name: question }), 'Yes, trade').dblclick();
    await page.getByText(`${carried} of 3 in the pack`).waitFor();

    await figure(page, 'Stairs to the next level').click();
    await page.getByRole('heading', { name: 'Level 2, room 1' }).waitFor();
    await page.getByRole('img', { name: /^Level 2\. Room 1, \w+ unexplored/ }).waitFor();
    expect((await look()).player).toMatchObject({ gold: gold + Math.floor(pack[0].price / 2), pack: pack.slice(1) });
    await button(page, 'Help').click();
    await screenshot(page, 'crawler-help');

    /** Where the last click ends: after one action, or for a walk after an attack, beside a monster or in a chase. */
    function atRest(before, single) {
      return until(async () => {
        const view = await look();
        const struck = totalHp(view) < totalHp(before);
        const stranded = view.points < 4 && view.room.monsters.some(({ at }) => directionTo(view.player.at, at));
        const newTurn = view.turn > before.turn;
        return (struck || (single ? newTurn : stranded || (newTurn && isChased(view)))) && view;
      });
    }
  });

  it('plays keys in the order pressed, explains a refusal, and shows the monsters move step by step', async () => {
    const { page, player, id, look, start } = await crawl(({ monsters }) => monsters.length === 1, {
      reducedMotion: 'no-preference',
    });
    await page.keyboard.press('q');
    await page.getByText(refusalOf(start, { type: 'DrinkPotion' }).message).waitFor();

    const [out, back] = { NORTH: 'ws', SOUTH: 'sw', WEST: 'ad', EAST: 'da' }[freeWay(start)];
    await page.evaluate(`{
      window.places = new Set();
      const note = () => places.add(document.querySelector('.spot[aria-label*=" HP, at"]').ariaLabel);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    }`);
    // The fifth step spends the last point, which ends the turn.
    await onSlowLink(page, () => page.keyboard.type(out + back + out + back + out));
    await caughtUp(page, await until(async () => look().then((view) => view.turn === 2 && view)));
    const { view, events } = await readMatch(player, id, 'view events { data }');
    expect(view.player.at).toEqual(neighbour(start.player.at, freeWay(start)));
    const path = framesOf(view.room, events.at(-1).data.moves).map(
      ({
        room: {
          monsters: [{ at }],
        },
      }) => `${at.x}, ${at.y}`,
    );
    expect(path.length).toBeGreaterThan(1);
    expect(await page.evaluate('[...places].map((label) => label.split(", at ")[1])')).toEqual(
      expect.arrayContaining(path),
    );
  });

  it('is played by touch either way up, and shows a move from elsewhere and all of its damage', async () => {
    const { page, player, id, start, look } = await crawl(({ monsters }) => monsters.length > 0, {
      ...PHONE,
      hasTouch: true,
      isMobile: true,
    });
    const direction = freeWay(start);
    await page.getByRole('button', { name: new RegExp(`^${direction}$`, 'i') }).tap();
    await caughtUp(page, { turn: 1, points: 4, player: { at: neighbour(start.player.at, direction) } });
    await player.ask(ACT, { id, action: { type: 'EndTurn' } });
    await page.getByText('Turn 2', { exact: true }).waitFor();

    let damage = 0;
    while (damage === 0) {
      const { suggestedAction, view } = await readMatch(player, id, 'suggestedAction view');
      const beside = view.room.monsters.map(({ at }) => directionTo(view.player.at, at)).find(Boolean);
      await player.ask(ACT, { id, action: beside ? { type: 'SelectMonster', direction: beside } : suggestedAction });
      if (!beside) continue;
      await player.ask(ACT, { id, action: { type: 'EndTurn' } });
      damage = view.player.hp - (await look()).player.hp;
    }
    const status = page.getByRole('status').filter({ hasText: `Barbarian took ${damage} damage from` });
    expect(await status.evaluate((line) => line.scrollWidth <= line.clientWidth)).toBe(true);
    await screenshot(page, 'crawler-phone');

    await page.setViewportSize(SIDEWAYS.viewport);
    await wholeInWindow(
      page.getByRole('group', { name: /^Room 1/ }),
      status,
      button(page, 'South'),
      button(page, 'End turn'),
    );
    await screenshot(page, 'crawler-sideways');
  });
});

const totalHp = ({ room }) => room.monsters.reduce((total, { hp }) => total + hp, 0);

function nearest({ room, player }) {
  const steps = new StepMap(room.rows, [player.at], { blocked: furnitureOf(room) });
  return room.monsters.toSorted((one, other) => steps.stepsFrom(one.at) - steps.stepsFrom(other.at))[0];
}
