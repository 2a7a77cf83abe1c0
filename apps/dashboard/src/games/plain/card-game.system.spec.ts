import { crawler } from '@rollbook/crawler';
import { accept, defineGame, z } from 'rollbook/engine';
import {
  ACT,
  inspect,
  describeWith,
  openPage,
  PAGES,
  PHONE,
  registerMany,
  screenshot,
  startMatch,
  startNode,
} from '@rollbook/harness';
import { ENTER, ESC, playAs } from '../../../../../libs/terminal/src/player.fixture';
import auction from '../../../../../examples/auction';
import pontoon from '../../../../../examples/bare/pontoon';
import { wholeInWindow } from '@rollbook/harness';
import { button, region } from '@rollbook/harness';

const card = z.enum(['JH', 'QS']);

/** Its picture is taller than a phone. */
const cards = defineGame({
  ...pontoon,
  id: 'cards',
  title: 'Cards',
  schemas: {
    ...pontoon.schemas,
    options: pontoon.schemas.options.extend({ trump: card.default('JH') }),
    action: z.object({ type: z.literal('PlayCard'), card }),
  },
  decide: () => accept(),
  legalActions: () => [{ type: 'PlayCard', card: 'JH' }],
  render: () => 'JH\n'.repeat(60),
});

describeWith(['Chromium'], 'a game with no screen of its own', () => {
  let node, me, other, match;
  beforeAll(async () => {
    node = await startNode(undefined, { pages: PAGES, games: [cards, crawler, auction] });
    [me, other] = await registerMany(node, 2);
    match = await startMatch([me, other], { game: 'cards' });
  });
  const say = (text) =>
    other.ask('mutation ($id: ID!, $text: String!) { sendMessage(lobbyId: $id, text: $text) { id } }', {
      id: match.lobby,
      text,
    });

  it('keeps the spelling of a card, and on a phone shows a new chat line at the top', async () => {
    await say('An old line');
    const page = await openPage(node, `/play/match/?id=${match.id}`, { as: me, ...PHONE });
    await wholeInWindow(button(page, 'Play card: JH'));
    await page.getByText('An old line').waitFor();
    const notice = page.getByRole('button', { name: /^Go to the chat/ });
    expect(await notice.count()).toBe(0);

    await say('Your move, I think, unless you would rather have a cup of tea first');
    await wholeInWindow(notice.getByText('Your move'));
    await screenshot(page, 'chat-notice');
    // The other player has no socket, but has just sent requests.
    await region(page, 'Players').getByText(other.account.name).waitFor();
    expect(await page.getByText('Away', { exact: true }).count()).toBe(0);
    await notice.click();
    await notice.waitFor({ state: 'hidden' });
    await wholeInWindow(page.getByRole('log', { name: 'Messages' }).getByText('Your move'));
  });

  it('asks for a number in one field, shows the view as labelled parts, and serves the replay', async () => {
    const { id } = await startMatch([me, other], { game: 'auction', bots: 1 });
    const page = await openPage(node, `/play/match/?id=${id}`, { as: me, ...PHONE });
    await wholeInWindow(page.getByLabel('Amount (0 to 120)'), button(page, 'Bid'));
    await inspect(page, 'plain-auction');
    await page.getByLabel('Amount').fill('37');
    await page.keyboard.press('Enter');
    await other.ask(ACT, { id, action: { type: 'Bid', amount: 5 } });
    const own = page.getByRole('listitem').filter({ has: page.getByText('You', { exact: true }) });
    await own.getByRole('definition').getByText('37').waitFor();
    expect(await page.getByRole('main').innerText()).not.toMatch(/[{}]/);

    await page.goto(`/replay/?id=${id}&at=3&as=0`);
    await page.getByRole('term').getByText('Coins').first().waitFor();
    await page.setViewportSize({ width: 1360, height: 900 });
    await screenshot(page, 'plain-replay');
  });

  it('keeps the spelling of a card in the terminal, as an option too', async () => {
    const player = playAs(me);
    await player.choose('Cards');
    await player.choose('Create a lobby');
    await player.sees(/Trump +JH/);
    player.press(ENTER);
    await player.sees('Trump: JH');
    player.press(ESC);
    await player.choose('Cards.*Your turn');
    await player.sees('Play card: JH');
    await player.quit();
  });

  it("offers the terminal's daily challenge only the options that the server takes", async () => {
    const player = playAs(other);
    await player.choose('Crawler');
    await player.choose('Daily challenge');
    await player.sees(/Class +< Warrior >/);
    expect(player.screen).not.toContain('Victory');
    await player.quit();
  });
});
