import { isFatal } from '@rollbook/dungeon';
import { aimAt, BLANK, describeWith, inspect, onSlowLink, openPage, PAGES, PHONE, readMatch } from '@rollbook/harness';
import { register, screenshot, startNode, until } from '@rollbook/harness';
import { act, buy, champion, customer, emptyBackpack, newcomer } from './server/market/market.fixture';
import { giveCoins, giveItem, list, offer, readCharacter, winRun } from './server/market/market.fixture';

describeWith(['Chromium'], 'Dungeon in the browser', () => {
  let node;
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES });
  });

  const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
  const entry = (page, list, text) =>
    page.getByRole('list', { name: list }).getByRole('listitem').filter({ hasText: text });
  const logged = (page, text) => page.getByRole('log').getByText(text).first().waitFor();
  const viewOf = async ({ player, id }) => (await readMatch(player, id, 'view')).view;

  /** The name comes after the view, and a warning keeps the words that it was given at its click. */
  async function openLife({ player, id, name }) {
    const page = await openPage(node, `/play/match/?id=${id}`, { as: player });
    await logged(page, `${name} enrolled`);
    return page;
  }

  it('makes a character from rolls that outlast a reload, with the derived values shown as they are assigned', async () => {
    const player = await register(node);
    const page = await openPage(node, '/play/dungeon/', { as: player });
    await page.getByRole('link', { name: 'New character' }).click();
    await button(page, 'Roll the dice').click();
    await button(page, 'Enrol').waitFor();
    await page.reload();

    const { attributeRolls: rolls } = await player.ask('{ me { attributeRolls } }');
    const [strength, intellect, agility, constitution] = rolls;
    for (const [index, name] of ['Strength', 'Intellect', 'Agility', 'Constitution'].entries()) {
      await page.getByLabel(name).getByRole('radio').nth(index).click();
    }
    const halves = [strength + agility, constitution + agility].map((sum) => Math.ceil(sum / 2));
    expect(await page.getByLabel('Derived values').locator('dd').allTextContents()).toEqual(
      [...halves, intellect, constitution, Math.ceil(constitution / 2)].map(String),
    );

    await page.getByLabel('Name').fill('x'.repeat(41));
    await page.getByLabel('Description').fill('Reads philosophy.');
    await button(page, 'Enrol').click();
    await page.getByRole('main').getByRole('alert').getByText(/40/).waitFor();
    await inspect(page, 'dungeon-making');
    await page.getByLabel('Name').fill('<b>Ada</b>');
    await button(page, 'Enrol').dblclick();
    await logged(page, '<b>Ada</b> enrolled');
    await inspect(page, 'dungeon-gates');

    const { characters } = await player.ask('{ me { characters { id description } } }');
    expect(characters).toEqual([{ id: expect.any(String), description: 'Reads philosophy.' }]);
    const { character } = await viewOf({ player, id: characters[0].id });
    expect(character.attributes).toEqual({ strength, intellect, agility, constitution });
    expect(JSON.parse(await page.evaluate('localStorage["rollbook.commitments"]'))).toMatchObject([{ seen: 'before' }]);

    await page.goto('/play/dungeon/');
    await page.getByRole('link', { name: 'Play <b>Ada</b>' }).waitFor();
    await inspect(page, 'dungeon-characters');
  });

  it('fights, with each roll in the log, and loots', async () => {
    const hero = await champion(node, 'Boudica');
    const page = await openLife(hero);
    await button(page, 'Start a run').click();
    // Room 1 always adjoins the first room, and always has an enemy.
    await button(page, /^Room 1, unvisited/).click();
    await page
      .getByText(/You hit it 100%/)
      .first()
      .waitFor();
    await screenshot(page, 'dungeon-room');

    const { enemies } = (await viewOf(hero)).run.room;
    for (const { id, name } of enemies) {
      const clickOn = await aimAt(button(page, `Attack ${name} #${id}`));
      await onSlowLink(page, () => clickOn({ clickCount: 2 }));
      await logged(page, `Boudica defeated ${name} #${id},`);
      await clickOn();
    }
    const { events } = await readMatch(hero.player, hero.id, 'events { data }');
    const rolls = events
      .flatMap(({ data }) => data.blows ?? (data.type === 'EnemyAttacked' ? data : []))
      .map(({ roll }) => roll);
    expect(rolls).toHaveLength((enemies.length * (enemies.length + 3)) / 2);
    expect(await page.getByRole('log').getByRole('img').locator('text').allTextContents()).toEqual(rolls.map(String));

    await inspect(page, 'dungeon-fight');

    await button(entry(page, /Backpack/, 'hockey stick'), 'Drop').click();
    await entry(page, 'Lying here', /hockey stick honoris causa/i)
      .getByText(/damage \+10\d/)
      .waitFor();
    await button(page, /^Pick up the hockey stick honoris/).click();
    await logged(page, 'Boudica picked up the hockey stick');
  });

  it('plays each of two quick clicks on Attack, and asks before food is wasted', async () => {
    const hero = await champion(node);
    await act(hero, { type: 'Drop', item: (await viewOf(hero)).character.backpack.at(-1).id });
    await giveItem(node, hero, 'NOODLE_RATION');
    const page = await openLife(hero);
    await button(page, 'Eat').click();
    await page.getByText('If you eat the noodle ration, it is wasted: Ada has no wounds.').waitFor();
    await button(page, 'No, wait').click();

    await button(page, 'Start a run').click();
    await button(page, /^Room 1, unvisited/).click();
    const attack = button(page, /^Attack /).first();
    await attack.waitFor();
    const [{ id, hp }] = (await viewOf(hero)).run.room.enemies;
    await onSlowLink(page, () => attack.dblclick());
    // With bare hands, only an enemy with 1 HP can fall to the first blow.
    const blows = async () =>
      (await readMatch(hero.player, hero.id, 'events { data }')).events
        .map(({ data }) => data)
        .filter(({ type }) => type === 'EnemyAttacked' || type === 'FoodEaten');
    await until(async () => (await blows()).length >= Math.min(hp, 2));
    expect((await blows()).map(({ enemy }) => enemy.id)).toEqual(hp > 1 ? [id, id] : [id]);
  });

  it('sells an item to a second player, who finds it with the filters and sees its price history', async () => {
    const [seller, buyer] = [await newcomer(node, 'Seller'), await customer(node, 1500)];
    await emptyBackpack(buyer);
    await offer(node, await champion(node).then(withRoom), 5, 'LAB_COAT');
    const market = await openPage(node, '/play/dungeon/market/', { as: buyer.player });
    await entry(market, 'Listings', 'lab coat').waitFor();

    const stall = await openLife(seller);
    await button(entry(stall, /Backpack/, 'metre rule'), 'Sell').click();
    await stall.getByLabel('Price in coins').fill('12.5');
    await button(stall, 'List it').click();
    await stall.getByText('A price is a whole number of coins.').waitFor();
    await stall.getByLabel('Price in coins').fill('1.000');
    await button(stall, 'List it').click();
    await stall.getByText('"1.000" is ambiguous: a point can mark thousands or decimals.').waitFor();
    await inspect(stall, 'dungeon-selling');
    await stall.getByLabel('Price in coins').fill(' 1,200 ');
    await button(stall, 'List it').click();

    await entry(market, 'Listings', 'metre rule').getByText('damage +3').waitFor();
    await inspect(market, 'dungeon-market');
    await market.getByLabel('Class').selectOption('Weapon');
    await entry(market, 'Listings', 'lab coat').waitFor({ state: 'detached' });
    await button(market, 'Buy').dblclick();
    await market.getByRole('dialog', { name: 'Buy the metre rule for 1,200 coins?' }).waitFor();
    await button(market, 'Pay 1,200 coins').dblclick();
    await market.getByText(/bought the metre rule for 1,?200 coins/).waitFor();
    // The list holds its rows still under the pointer.
    await market.mouse.move(0, 0);
    await logged(stall, 'Seller sold the metre rule');
    expect(await readCharacter(seller.player, seller.id)).toMatchObject({ coins: 1200 });
    expect(await readCharacter(buyer.player, buyer.id)).toMatchObject({
      coins: 300,
      backpack: [{ type: 'METRE_RULE' }],
    });

    await buy(await customer(node, 100).then(withRoom), await offer(node, seller, 100, 'METRE_RULE'));
    await offer(node, seller, 900, 'METRE_RULE');
    await market.setViewportSize(PHONE.viewport);
    await entry(market, 'Listings', '600 short').waitFor();
    await button(market, 'Prices').click();
    await market.getByRole('row', { name: /2 650 100 to 1,200/ }).waitFor();
    await screenshot(market, 'dungeon-prices-phone');
  });

  it('warns before a fatal action, and buries the character who goes on', async () => {
    const doomed = await newcomer(node, 'Icarus');
    await giveCoins(node, doomed, 470);
    await list(doomed, doomed.backpack.at(-1), 9);
    await act(doomed, { type: 'StartRun' });
    await until(async () => (await viewOf(doomed)).character.hp === 1 || !(await act(doomed, { type: 'Search' })));
    const page = await openLife(doomed);
    await button(page, 'Search').click();
    await page.getByText('If you search, Icarus dies, for good. It loses 470 coins, 1 listing on the market').waitFor();
    await inspect(page, 'dungeon-warning');
    await button(page, 'No, wait').click();
    expect((await viewOf(doomed)).status).toBe('ALIVE');

    await page.keyboard.press('s');
    await button(page, 'Do it anyway').click();
    await page.getByRole('link', { name: 'Graveyard' }).waitFor();
    await page
      .getByRole('article')
      .getByText('It lost 470 coins, 1 listing on the market and all its items.')
      .waitFor();
    await inspect(page, 'dungeon-dead');
    await page.getByRole('link', { name: 'Graveyard' }).click();
    await page
      .getByRole('article')
      .filter({ hasText: /Icarus.*one search too many.*Played by/ })
      .waitFor();
    await inspect(page, 'dungeon-graveyard');
  });

  it('warns before a fatal hint', async () => {
    const doomed = await newcomer(node);
    await emptyBackpack(doomed);
    const shake = await giveItem(node, doomed, 'PROTEIN_SHAKE');
    await act(doomed, { type: 'StartRun' });
    await act(doomed, { type: 'Use', item: shake.id });
    // Once only the shake keeps the character alive, the bot has nothing safe left.
    for (;;) {
      const { view, suggestedAction } = await readMatch(doomed.player, doomed.id, 'view suggestedAction');
      if (isFatal(view, suggestedAction)) break;
      await act(doomed, suggestedAction.type === 'Move' ? { type: 'Search' } : suggestedAction);
    }
    const page = await openLife(doomed);
    await button(page, 'Hint').click();
    await button(page, 'Play it').click();
    await page.getByRole('dialog').getByText('your character dies, for good.').waitFor();
    expect((await viewOf(doomed)).status).toBe('ALIVE');
    await button(page, 'Do it anyway').click();
    await page.getByRole('link', { name: 'Graveyard' }).waitFor();
  });

  it('warns before a fatal purchase', async () => {
    const buyer = await customer(node, 1).then(withRoom);
    await act(buyer, { type: 'StartRun' });
    await until(async () => (await viewOf(buyer)).character.hp === 1 || !(await act(buyer, { type: 'Search' })));
    const seller = await champion(node).then(withRoom);
    await offer(node, seller, 1, 'HEADSET', { trait: 'PLAGIARISED' });
    const page = await openPage(node, '/play/dungeon/market/?text=headset&maxPrice=lots', { as: buyer.player });
    await page.getByText('Ignored: use a whole number').waitFor();
    await button(page, 'Buy').click();
    await button(page, 'Buy it and die').click();
    await page.getByText('and died of it').waitFor();
  });

  it("loads no game's screen or rules on the front page or the home page", async () => {
    const page = await openPage(node, BLANK);
    const scripts = [];
    page.on('response', (response) => /\/games\/.*\.js$/.test(response.url()) && scripts.push(response));
    await page.goto('/');
    await page.getByRole('region', { name: 'Games' }).getByText('Dungeon').waitFor();
    expect(scripts).toEqual([]);
    await page.getByRole('link', { name: 'Play now' }).click();
    await page.getByRole('link', { name: 'Characters and market' }).waitFor();
    expect(scripts.filter((script) => !/(pages|chunk-\w+)\.js$/.test(script.url()))).toEqual([]);
    const code = (await Promise.all(scripts.map((script) => script.text()))).join();
    expect(['Characters and market', 'NOODLE_RATION'].map((text) => code.includes(text))).toEqual([true, false]);
  });

  it('shows a stranger the hall of fame', async () => {
    await winRun(node, await champion(node, 'Hypatia'));
    const page = await openPage(node, '/play/dungeon/hall-of-fame/');
    await page.getByRole('row', { name: /^1 Hypatia/ }).waitFor();
    await inspect(page, 'dungeon-hall');
  });

  /** Even the lowest roll gives two slots, so one item less leaves one free. */
  async function withRoom(character) {
    const { backpack } = await readCharacter(character.player, character.id);
    await act(character, { type: 'Drop', item: backpack.at(-1).id });
    return character;
  }
});
