import { bestSets, enemiesOf, holdingAt, holdingsOf, joinedTo, placeName } from '../rules';
import { ACT, aimAt, becomes, button, describeWith, eventsOf, inspect, onSlowLink, openPage } from '@rollbook/harness';
import { PAGES, PHONE, readMatch, region, registerMany, screenshot, startMatch, startNode } from '@rollbook/harness';
import { until } from '@rollbook/harness';

describeWith(['Chromium'], 'Conquest in the browser', () => {
  it('is played from set-up through a capture and a card trade', async () => {
    const node = await startNode(undefined, { pages: PAGES });
    const [me, other] = await registerMany(node, 2);
    // The other player places nothing and only passes, and every capture draws a card, so a set comes soon.
    const { id } = await startMatch([me, other], { options: { rules: 'ORIGINAL', missions: true } });
    const page = await openPage(node, `/play/match/?id=${id}`, { as: me });
    const orders = region(page, 'Orders');
    const land = (territory) => page.locator(`.spot[aria-label^="${placeName(territory)}:"]`);
    const pick = (territory) => land(territory).and(page.locator('[tabindex="0"]')).press('Enter');

    let match = await readMatch(me, id, 'version view');
    async function played(gesture) {
      const { version } = await readMatch(me, id, 'version');
      await gesture();
      await until(async () => (match = await readMatch(me, id, 'version view toAct')).version > version);
      const [{ text }] = (await eventsOf(me, id, 'text version')).filter((event) => event.version === version + 1);
      await page.getByRole('log').getByText(text).first().waitFor();
      await until(async () => (await page.locator('[aria-busy=true]').count()) === 0);
    }
    const mine = () => holdingsOf(match.view.board, 0);
    const unitsOn = (territory) => holdingAt(match.view.board, territory).units;
    const enemies = (territory) => enemiesOf(match.view.board, territory).map((enemy) => enemy.territory);

    await page.getByText(/Your secret mission: /).waitFor();
    await page.getByRole('timer', { name: 'Time left in this turn' }).waitFor();
    let army = mine().toSorted((one, two) => enemies(two.territory).length - enemies(one.territory).length)[0]
      .territory;
    const { reserve } = match.view.players[0];
    const placed = async () =>
      (await eventsOf(me, id)).filter(({ type }) => type === 'Reinforced').map(({ data }) => data.units);
    await onSlowLink(page, () => land(army).click({ clickCount: 5 }));
    await orders.getByText(`place ${reserve - 5} units`).waitFor();
    await button(orders, 'Finish placing').dblclick();
    await orders.getByText(`You still have ${reserve - 5} units to place.`).waitFor();
    await inspect(page, 'conquest-placing');
    await button(orders, 'No, wait').click();
    await orders.getByRole('radio', { name: 'All' }).click();
    await played(() => onSlowLink(page, () => land(army).dblclick()));
    expect(await placed()).toEqual([1, 1, 1, 1, 1, reserve - 5]);

    // A hint outlasts the others' part of a turn that all share.
    await button(page, 'Hint').click();
    await page.getByText('The bot suggests').waitFor();
    await other.ask(ACT, { id, action: { type: 'FinishPlacing' } });
    await becomes(() => region(page, 'Players').getByText('To act').count(), 1);
    expect(await page.getByText('The bot suggests').count()).toBe(1);
    await played(() => button(orders, 'Finish placing').click());
    if (match.toAct[0] === 1) await other.ask(ACT, { id, action: { type: 'Pass' } });

    await pick(army);
    const marked = await page.locator('.spot[data-marked]').evaluateAll((spots) => spots.map((spot) => spot.ariaLabel));
    expect(marked.map((label) => label.split(':')[0]).sort()).toEqual(enemies(army).map(placeName).sort());

    const hasSet = () => bestSets(match.view.players[0].hand, match.view.board, 0).length > 0;
    for (let captures = 0; !hasSet(); captures++) {
      if (enemies(army).length === 0) {
        const front = joinedTo(match.view.board, army).find((territory) => enemies(territory).length > 0);
        await orders.getByRole('radio', { name: 'Move' }).click();
        await pick(army);
        await pick(front);
        await played(() => orders.getByRole('button', { name: /^Move/ }).click());
        await orders.getByRole('radio', { name: 'Attack' }).click();
        await pick((army = front));
      }
      const [target] = enemies(army);
      await pick(target);
      if (captures === 0)
        expect(await orders.getByLabel('Odds').innerText()).toMatch(/They lose 1\s+66%\s+You lose 1\s+34%/);
      if (captures === 1) await inspect(page, 'conquest-attack');
      if (captures === 2) await page.setViewportSize(PHONE.viewport);
      const attack = button(orders, `Attack ${placeName(target)}`);
      const clickOn = await aimAt(attack);
      // Once the clicks wait behind the first, and otherwise each is aimed at where Attack was at first.
      if (captures === 0) await onSlowLink(page, () => attack.click({ clickCount: 20 }));
      else while (holdingAt(match.view.board, target).owner !== 0) await played(clickOn);
      await button(orders, 'Captured').waitFor();
      await clickOn();
      if (captures === 2) await screenshot(page, 'conquest-captured-phone');
      await until(async () => (await page.locator('[aria-busy=true]').count()) === 0);
      match = await readMatch(me, id, 'version view');
      expect((await eventsOf(me, id)).findLast(({ data }) => data.from)).toMatchObject({ type: 'TerritoryCaptured' });
      expect(await orders.getByRole('alert').count()).toBe(0);
      const { attackDice, defendDice } = match.view.lastBattle;
      const dice = await orders.getByRole('img').evaluateAll((faces) => faces.map((face) => parseInt(face.ariaLabel)));
      expect(dice).toEqual([...attackDice, ...defendDice]);

      const following = unitsOn(army) - 1;
      await played(() => button(orders, `Move ${following} units to ${placeName(target)}`).click());
      expect(unitsOn((army = target))).toBe(following + 1);
    }

    await orders.getByRole('radio', { name: 'Trade!' }).click();
    await inspect(page, 'conquest-cards');
    await played(() => button(orders, 'Trade for 5 units').click());
    expect(match.view.players[0].reserve).toBe(5);
    await orders.getByText('Click your territories to place 5 units.').waitFor();
    await button(orders, 'End turn').click();
    await played(() => button(orders, 'Do it anyway').click());
    await page.getByText(`Waiting for ${other.account.name}`).waitFor();
  });
});
