import { ACT, becomes, button, describeWith, fillRegistration, idIn, inspect, openPage } from '@rollbook/harness';
import { PAGES, readMatch, region, register, startNode, StoppedClock, titled, until } from '@rollbook/harness';
import { verifyDice } from '@rollbook/harness';

describeWith(['Chromium'], 'Shelfie in the browser', () => {
  const spot = (page, label) => page.locator(`.spot[tabindex="0"][aria-label${label}]`);

  async function playTurn(page, { tiles, column }) {
    for (const cell of tiles.toSorted((one, other) => one.row - other.row || one.column - other.column)) {
      await spot(page, `$=", row ${cell.row + 1}, column ${cell.column + 1}"`).click();
    }
    await spot(page, `^="Column ${column + 1}:"`).click();
  }

  it('is played from an invitation to the final score and a rematch, between two browsers', async () => {
    const node = await startNode(undefined, { pages: PAGES, clock: new StoppedClock() });
    const ada = await register(node, { name: 'Ada' });
    const host = await openPage(node, '/play/', { as: ada });
    await button(region(host, 'Shelfie'), 'Invite friends').click();
    await host.getByLabel('Seats').selectOption('2');
    await host.getByLabel('Common goals').fill('1');
    await host.getByLabel('Lobby password').fill('tea & #cake');
    await inspect(host, 'new-lobby');
    await button(host, 'Create the lobby').click();

    const guest = await openPage(node, await host.getByLabel('Invitation link').inputValue());
    await button(guest, 'Take a seat').click();
    await fillRegistration(guest, '<i>Bo</i>');
    await guest.getByLabel('Message', { exact: true }).fill('<img src=x> hello');
    await guest.keyboard.press('Enter');
    await host.getByText('<i>Bo</i>: <img src=x> hello').waitFor();
    await button(guest, 'I am ready').click();
    await host.getByRole('timer', { name: 'Time until the start' }).waitFor();
    await inspect(host, 'lobby');
    await button(host, 'I am ready').click();

    const id = await idIn(host, 'match');
    expect(await idIn(guest, 'match')).toBe(id);
    const bo = Object.assign(ada.at(node), { token: await guest.evaluate('localStorage["rollbook.token"]') });
    const seats = [
      { page: host, player: ada },
      { page: guest, player: bo },
    ];

    let match = await readMatch(ada, id, 'status version toAct view');
    expect(match.view.commonGoals).toHaveLength(1);
    await titled(seats[match.toAct[0]].page, '● Your turn · Shelfie · Rollbook');
    await titled(seats[1 - match.toAct[0]].page, 'Shelfie · Rollbook');

    // Each seat clicks its first turn and every ninth, and one more turn reorders its tiles. The API plays the others.
    let reordered = false;
    for (let turns = 0; match.status === 'ACTIVE'; turns++) {
      const [seat] = match.toAct;
      const { page, player } = seats[seat];
      const { suggestedAction: action, legalActions } = await readMatch(player, id, 'suggestedAction legalActions');
      const kindAt = ({ row, column }) => match.view.board[row][column].kind;
      const mixed = legalActions.find(({ tiles }) => tiles.length === 2 && kindAt(tiles[0]) !== kindAt(tiles[1]));
      const reordering = !reordered && turns > 5 && mixed;
      if (reordering || turns % 18 < 2) {
        // A page that lags may still show this seat's turn before.
        await becomes(() => page.getByRole('log', { name: 'What has happened' }).getByText(/ put /).count(), turns);
        await playTurn(page, reordering || action);
        if (reordering) {
          await page.getByRole('button', { name: /number 2 to drop/ }).click();
          await inspect(page, 'shelfie');
        }
        await page.getByText('Drop the tiles').click();
      } else await player.ask(ACT, { id, action });

      const inHand =
        reordering &&
        mixed.tiles.toSorted((one, other) => other.row - one.row || other.column - one.column).map(kindAt);
      const { version } = match;
      await until(async () => (match = await readMatch(ada, id, 'status version toAct view')).version > version);
      if (reordering) {
        const stack = match.view.players[seat].shelf.flatMap((row) => row[mixed.column]?.kind ?? []);
        expect(stack.slice(0, 2).reverse()).toEqual(inHand);
        reordered = true;
      }
    }
    expect(reordered).toBe(true);

    const { outcome } = await readMatch(ada, id, 'outcome { winners scores }');
    await seats[outcome.winners[0]].page.getByRole('heading', { name: 'You won' }).waitFor();
    await region(host, 'Final score')
      .getByRole('row', { name: `Total ${outcome.scores.join(' ')}` })
      .waitFor();
    await inspect(host, 'shelfie-result');
    expect(await verifyDice(guest)).toMatch(/The dice check out[^]*saw before the match began/);

    await button(guest, 'Rematch').click();
    await host.getByText('<i>Bo</i> offers a rematch.').waitFor();
    await button(host, 'Rematch').click();
    await until(() => [host, guest].every((page) => !page.url().includes(id)));
    expect(await idIn(guest, 'match')).toBe(await idIn(host, 'match'));
    for (const page of [host, guest]) await page.getByRole('timer', { name: 'Time left in this turn' }).waitFor();
    await guest.getByText('<img src=x> hello').waitFor();
  });
});
