import { button, describeWith, eventsOf, onSlowLink, openPage, PAGES, startNode, until } from '@rollbook/harness';
import dungeon from '../game';
import { goose, inRoom, shake } from '../rules/scenes.fixture';
import { act, newcomer } from '../server/market/market.fixture';

/** Each run begins with 10 HP and a consumable, beside a goose that always hits for 6. */
const staged = {
  ...dungeon,
  evolve(state, event) {
    if (event.type !== 'RoomDiscovered') return dungeon.evolve(state, event);
    const enemies = [goose(1, { att: 100, damage: 6, hp: 99, maxHp: 99 })];
    return inRoom({ enemies }, { profile: state.character.profile, backpack: [shake] });
  },
};

describeWith(['Chromium'], 'what Dungeon asks before it acts', () => {
  let node;
  beforeAll(async () => (node = await startNode(undefined, { pages: PAGES, games: [staged] })));

  async function openRun() {
    const hero = await newcomer(node);
    await act(hero, { type: 'StartRun' });
    const page = await openPage(node, `/play/match/?id=${hero.id}`, { as: hero.player });
    // The name comes after the view, and a warning keeps the words that it was given at its click.
    await page.getByRole('log').getByText('Ada enrolled').waitFor();
    const count = async (wanted) => (await eventsOf(hero.player, hero.id)).filter(({ type }) => type === wanted).length;
    return { page, count };
  }

  it('asks before a consumable is used up', async () => {
    const { page, count } = await openRun();
    await button(page, 'Use').click();
    await page
      .getByText('If you use the protein shake, it lasts until you leave this room, and is then gone.')
      .waitFor();
    expect(await count('ConsumableUsed')).toBe(0);
    await button(page, 'Do it anyway').click();
    await until(async () => (await count('ConsumableUsed')) === 1);
  });

  it('asks before a queued click that the blows since have made deadly', async () => {
    const { page, count } = await openRun();
    await onSlowLink(page, () => page.getByRole('button', { name: /^Attack / }).dblclick());
    await page.getByText('Since your click, the chance that the next blows kill Ada has risen to 100%.').waitFor();
    await button(page, 'No, wait').click();
    expect(await count('EnemiesStruck')).toBe(1);
  });
});
