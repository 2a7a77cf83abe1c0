import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ACT, describeWith, openPage, PHONE, quickestWay, readMatch, registerMany, ROOT } from '@rollbook/harness';
import { runRollbook, scratchFolder, screenshot, spawnNode, startMatch, until } from '@rollbook/harness';
import { publicDice } from 'rollbook/engine';
import connectFour from './connect-four/game';

const TEMPLATES = ['tic-tac-toe', 'connect-four', 'spades', 'chess'];

/** Its bot throws, or thinks for ever. */
const PONDERER = `
  import { game, z } from 'rollbook/kit';
  export default game({
    id: 'ponderer', title: 'Ponderer', seats: 2,
    options: { throws: z.boolean().default(false) },
    moves: { Toss: { event: 'Tossed', choose: { heads: z.boolean() } } },
    outcome: () => null,
    search: { estimate({ options }) { for (;;) if (options.throws) throw new Error('A bug in estimate'); } },
  });`;

let folder, node, me, other;

beforeAll(async () => {
  // Copies outside the repository, with only what an author would install beside them.
  folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/rollbook'));
  symlinkSync(join(ROOT, 'node_modules/chess.js'), join(folder, 'node_modules/chess.js'));
  for (const name of TEMPLATES) cpSync(join(__dirname, name), join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'ponderer.ts'), PONDERER);
  const games = [...TEMPLATES, 'ponderer.ts'].flatMap((name) => ['--game', join(folder, name)]);
  node = await spawnNode({ ...(await quickestWay.create()), ROLLBOOK_LOG_LEVEL: 'error' }, games);
  [me, other] = await registerMany(node, 2);
});

const myTurn = (id) => until(async () => (await readMatch(me, id)).toAct.includes(0));

it('has templates whose own tests pass', async () => {
  writeFileSync(join(folder, 'all.ts'), TEMPLATES.map((name) => `await import('./${name}/game.test.ts');`).join(''));
  const jiti = join(ROOT, 'node_modules/jiti/lib/jiti-cli.mjs');
  const { stdout } = await promisify(execFile)(process.execPath, [jiti, 'all.ts'], { cwd: folder });
  expect(stdout).toMatch(/pass 20\n. fail 0/);
});

it('sets levels against each other in `simulate`, and reports draws', async () => {
  const args = ['simulate', 'tictactoe', '--game', 'tic-tac-toe', '--matches', '2', '--json', '--level', 'hard'];
  const { stdout } = await runRollbook([...args, '--against', 'hard'], { cwd: folder }).ended;
  expect(JSON.parse(stdout)).toMatchObject({ winsBySeat: [0, 0], draws: 2 });
});

describeWith(['Chromium'], 'the screen of', () => {
  const place = (page, name) => page.getByRole('button', { name, disabled: false });

  async function open(id, name) {
    const phone = await openPage(node, `/play/match/?id=${id}`, { as: me, ...PHONE });
    async function shoot(moment = '') {
      if (!process.env.SCREENSHOTS) return;
      await screenshot(phone, `${name}${moment}-phone`);
      await phone.setViewportSize({ width: 1280, height: 800 });
      await screenshot(phone, `${name}${moment}-desk`);
      await phone.setViewportSize(PHONE.viewport);
    }
    return { phone, shoot };
  }

  it('tic-tac-toe plays a match to its end', async () => {
    const { id } = await startMatch([me, other], { game: 'tictactoe' });
    const { phone, shoot } = await open(id, 'tic-tac-toe');
    for (const step of [1, 2, 3]) {
      await place(phone, `Row ${step}, column ${step}: empty`).click();
      await phone.getByLabel(`Row ${step}, column ${step}: cross`).waitFor();
      if (step < 3) await other.ask(ACT, { id, action: { type: 'Mark', cell: step } });
    }
    await shoot();
    expect((await readMatch(me, id)).outcome).toEqual({ reason: 'THREE_IN_A_ROW', winners: [0] });
  });

  it('Connect Four drops a disc, which a bot answers', async () => {
    const { id } = await startMatch([me], { game: 'connectfour', bots: 1 });
    const { phone, shoot } = await open(id, 'connect-four');
    await place(phone, 'Column 4, row 3: empty').click();
    await phone.getByLabel(`Column 4, row 1: ${me.account.name}`).waitFor();
    await phone.getByLabel(/row \d: Bot 2/).waitFor();
    await shoot();
  });

  it('Spades takes a bid and a card, and shows no other hand', async () => {
    const { id } = await startMatch([me], { game: 'spades', bots: 3 });
    const { phone, shoot } = await open(id, 'spades');
    await phone.getByLabel('Tricks (0 to 13)').fill('4');
    await shoot('-bidding');
    await phone.getByRole('button', { name: 'Bid', exact: true }).click();
    const hand = phone.getByRole('group', { name: 'Your hand' });
    await place(hand, / of /)
      .first()
      .click({ position: { x: 6, y: 30 } });
    await phone.getByText('took the trick').first().waitFor();
    await myTurn(id);
    await shoot();
    expect(await hand.getByRole('button').count()).toBe(12);
    const { view } = await readMatch(me, id, 'view');
    expect(view.players.map(({ hand }) => hand.filter(Boolean).length)).toEqual([12, 0, 0, 0]);
  });

  it('chess asks for a piece, its target and what a pawn becomes, shows its clocks, and takes a draw', async () => {
    const { id } = await startMatch([me, other], { game: 'chess', clock: { seconds: 3600, increment: 2 } });
    for (const [index, move] of 'e2e4 d7d5 e4d5 c7c6 d5c6 g8f6 c6b7 e7e6'.split(' ').entries()) {
      const mutation = `mutation { chessMove(matchId: "${id}", from: ${move.slice(0, 2)}, to: ${move.slice(2)}) { view { fen } } }`;
      await [me, other][index % 2].ask(mutation);
    }
    const { phone, shoot } = await open(id, 'chess');
    await place(phone, 'b7: white pawn').click();
    await place(phone, 'a8: black rook').click();
    await shoot();
    await phone.getByRole('button', { name: 'knight', exact: true }).click();
    await phone.getByLabel('a8: white knight').waitFor();

    expect(await phone.getByRole('timer').allInnerTexts()).toEqual(Array(2).fill(expect.stringMatching(/\d:\d\d$/)));

    await other.ask(`mutation { makeOffer(matchId: "${id}", kind: DRAW) { id } }`);
    await phone.getByRole('button', { name: 'Accept', exact: true }).click();
    expect(await until(async () => (await readMatch(me, id)).outcome)).toEqual({
      reason: 'DRAW_AGREED',
      winners: [0, 1],
    });
  });
});

describe("a server's searches", () => {
  async function againstPonderer(options) {
    const { id } = await startMatch([me], { game: 'ponderer', bots: 1, options });
    await me.ask(ACT, { id, action: { type: 'Toss', heads: true } });
    return id;
  }

  it('give as a hint what the plain function gives', async () => {
    const { id } = await startMatch([me, other], { game: 'connectfour' });
    const { view, version, suggestedAction } = await readMatch(me, id, 'view version suggestedAction');
    expect(suggestedAction).toEqual(connectFour.bot(view, publicDice('bot', id, version, 0), 0));
  });

  it('play a legal action for a bot that throws, and log why', async () => {
    await myTurn(await againstPonderer({ throws: true }));
    await until(() => (node.output.stdout + node.output.stderr).includes('A bug in estimate'));
  });

  it('hold up no move, no resignation and no stop, however long a bot thinks', async () => {
    const thinking = await againstPonderer({});
    const { id } = await startMatch([me, other], { game: 'tictactoe', turnSeconds: 1 });
    await until(async () => (await readMatch(me, id, 'view')).view.board.includes(0));
    // On the main thread the bot would have been stopped by now, and a legal action played for it.
    expect((await readMatch(me, thinking)).toAct).toEqual([1]);
    expect(await me.ask(`mutation { resign(matchId: "${thinking}") { status } }`)).toEqual({ status: 'FINISHED' });
    node.child.kill();
    expect((await node.ended).code).toBe(0);
  });
});
