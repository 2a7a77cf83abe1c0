import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { catalog } from '@rollbook/catalog';
import {
  closedPort,
  eventsOf,
  gather,
  logIn,
  PASSWORD,
  playOnce,
  readMatch,
  register,
  runRollbook,
} from '@rollbook/harness';
import { quickestWay, scratchFolder, START, startMatch, startNode, until, Visitor } from '@rollbook/harness';
import { unreliableRoute } from '@rollbook/harness';
import pontoon from '../../../examples/bare/pontoon';
import { CTRL_U, DOWN, END, ENTER, ESC, LEFT, playAs, Player, RIGHT, running, tokenPath, UP } from './player.fixture';

const HOSTILE = '\x1b]0;owned\x07\x1b[2J\x9b31m';
/** The server refuses such names, so a game of its own has to bring them in. */
const unruly = { ...pontoon, describe: (_, nameOf) => `${nameOf(0)}${HOSTILE} moved.` };

let node;
beforeAll(async () => {
  // Slow bots, so that one that stands in does not finish the match at once.
  const env = { ...(await quickestWay.create()), ROLLBOOK_BOT_DELAY_MS: '10000' };
  node = await startNode(env, { games: [...catalog, unruly] });
});

async function expectRestored(player) {
  await until(() => player.terminal.buffer.active.type === 'normal');
  expect(player.terminal.modes).toMatchObject({ wraparoundMode: true, bracketedPasteMode: false });
  expect(player.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(player.output.lastIndexOf('\x1b[?25l'));
}

describe('starting', () => {
  it('says so and exits when stdin is no terminal', async () => {
    const { code, stdout, stderr } = await runRollbook(['play', '--url', node.url]).ended;
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toMatch(/^rollbook play needs a terminal.*\n$/);
  });

  it('gives one line for a server that is not there', async () => {
    const player = new Player(`http://127.0.0.1:${await closedPort()}`);
    expect(await player.ended).toBe(1);
    await player.sees('There is no answer from');
    expect(player.output.trim()).toMatch(/^There is no answer from .*--url\.$/);
  });

  it('registers, keeps the token for the user alone, comes back without asking, and logs out', async () => {
    const config = scratchFolder();
    const path = tokenPath(config, node.url);
    const first = new Player(node.url, { config });
    await first.choose('Register');
    first.press('zoe@example.test', ENTER, 'x', ENTER, 'Zoë', ENTER);
    await first.sees(/! .*password/i);
    expect(first.screen).toContain('zoe@example.test');
    first.press(DOWN, DOWN, CTRL_U, `\x1b[200~${PASSWORD}\n\x1b[201~`, ENTER);
    await first.sees('Zoë at 127.0.0.1');
    expect(first.output).not.toContain(PASSWORD);
    expect([statSync(path).mode & 0o777, statSync(dirname(path)).mode & 0o777]).toEqual([0o600, 0o700]);
    expect(await first.quit()).toBe(0);
    await expectRestored(first);

    const kept = new Visitor(node.url, readFileSync(path, 'utf8').trim());
    const second = new Player(node.url, { config });
    await second.sees('Zoë at 127.0.0.1');
    second.press('l');
    await second.sees('Only watch');
    expect(existsSync(path)).toBe(false);
    expect(await kept.fail('{ me { id } }')).toMatchObject({ code: 'UNAUTHENTICATED' });
    second.press('q');
    expect(await second.ended).toBe(0);
  });

  it('plays as a guest who is warned before logging out, registers as the same player, and takes a token', async () => {
    const config = scratchFolder();
    const me = () =>
      new Visitor(node.url, readFileSync(tokenPath(config, node.url), 'utf8').trim()).ask('{ me { id } }');
    const player = new Player(node.url, { config });
    await player.choose('Play as a guest');
    await player.sees('R register');
    const guest = await me();
    player.press('l');
    await player.sees('A guest cannot log in again');
    player.press('n');
    await player.sees('R register');
    player.press('r');
    await player.sees('Email');
    player.press('gus@example.test', ENTER, PASSWORD, ENTER, 'Gus', ENTER);
    await player.sees('Gus at 127.0.0.1');
    expect(await me()).toEqual(guest);

    player.press('l');
    await player.choose('Use a token');
    player.press((await register(node, { name: 'Tokened' })).token, ENTER);
    await player.sees('Tokened at 127.0.0.1');
    expect(await player.quit()).toBe(0);
  });
});

describe('the terminal', () => {
  it('follows a resize, says when it is too small, and is restored after a crash', async () => {
    const bomb = `process.on('SIGUSR2', () => { throw new Error('A test made this crash.'); });`;
    const player = playAs({ url: node.url, token: 'expired' }, running(bomb));
    await player.sees('! Your token is not valid or has expired. Log in again.');
    player.press('1', 'half@typed');
    await player.sees('half@typed');

    player.resize(60, 20);
    await player.sees('The window is too small: 60 x 20.');
    player.resize(120, 40);
    await until(() => player.rows[39].includes('Q quit') && player.rows[0].length === 120);
    expect(player.screen).toContain('half@typed');

    player.signal('SIGUSR2');
    expect(await player.ended).toBe(1);
    await expectRestored(player);
    await player.sees('A test made this crash.');
  });
});

describe('a game with no screen of its own', () => {
  it('is joined with a password, and played from a menu; no control character gets through', async () => {
    const [host, guest] = [await register(node, { name: 'Hal' }), await register(node, { name: 'Gil' })];
    const lobby = await gather([host], { game: 'pontoon', password: 'sesame' });
    const say = (text) =>
      host.ask('mutation ($id: ID!, $text: String!) { sendMessage(lobbyId: $id, text: $text) { id } }', {
        id: lobby.id,
        text,
      });
    await say('Welcome');
    const player = playAs(guest);
    await player.choose('Pontoon');
    await player.choose('A private lobby');
    player.press('wrong', ENTER);
    await player.sees(/! .*password/i);
    player.press(CTRL_U, 'sesame', ENTER);
    // Once the history is there, the next message can only come by the subscription, which also hears of a removal.
    await player.sees(/Pontoon lobby[^]*Hal: Welcome/);
    const said = await say('one\n\ttwo');
    await player.sees('Hal: one  two');
    await (await logIn(node)).ask(`mutation { removeMessage(messageId: "${said.id}", reason: "Rude.") }`);
    await player.sees('Hal: (removed)');

    const { id } = await host.ask(START, { id: lobby.id });
    await player.sees('Hal to play');
    player.press('/', '{"type":"Roll","count":3}', ENTER);
    await player.sees('! It is not your turn.');
    player.press(ESC);
    await until(() => !player.screen.includes('Action:'));

    while ((await readMatch(host, id)).toAct[0] === 0) await playOnce(host, id);
    await player.sees('Roll: count 2');
    player.press('/', '{"type":"Stand"}', ENTER);
    await player.sees('! Roll once before you stand.');
    player.press(ESC, '2');
    const rolled = await until(async () =>
      (await eventsOf(guest, id)).find(({ type, data }) => type === 'Rolled' && data.seat === 1),
    );
    expect(rolled.data.open).toHaveLength(2);

    await player.sees('Hal\ufffd]0;owned\ufffd');
    for (const sequence of ['\x1b]', '\x07', '\x9b', '\x1b[2J']) expect(player.output).not.toContain(sequence);
    await player.quit();
  });
});

describe('a fault in the middle of a match', () => {
  it('lets a spectator catch up by itself after a dropped connection', async () => {
    const players = [await register(node, { name: 'Ida' }), await register(node, { name: 'Jon' })];
    const { id } = await startMatch(players, { game: 'shelfie' });
    const playTurn = async () => playOnce(players[(await readMatch(players[0], id)).toAct[0]], id);
    const route = await unreliableRoute(node);
    const watcher = new Player(route.url);
    await watcher.choose('Only watch');
    await watcher.choose('Shelfie');
    await watcher.choose('Ida, Jon');
    await playTurn();
    await watcher.sees(/turn 2,.*Watching/);
    expect(watcher.screen).not.toContain('Your goal');

    route.down = true;
    route.cut();
    await watcher.sees('The connection is lost. Reconnecting…');
    await playTurn();
    await playTurn();
    route.down = false;
    await watcher.sees(/turn 4,[^]*H help/);
    await watcher.quit();
  });

  it('gives the seat back to a player for whom a bot stands in', async () => {
    const [away, rival] = [await register(node), await register(node)];
    const player = playAs(away);
    await player.sees('Games');
    const { id } = await startMatch([away, rival], { game: 'conquest' });
    await (await logIn(node)).ask(`mutation { seatBot(matchId: "${id}", seat: 0, reason: "Away.") { __typename } }`);
    await player.choose('Conquest +\\d+ \\w');
    await player.sees('A bot is playing for you');
    player.press(ENTER);
    const returned = await until(async () => (await eventsOf(away, id)).find(({ type }) => type === 'PlayerReturned'));
    expect(returned.data.seat).toBe(0);
    await player.quit();
  });

  it('asks for the password when the token expires, and returns to the match', async () => {
    const visitor = await register(node);
    const player = playAs(visitor);
    await player.choose('Crawler');
    await player.choose('New game');
    player.press(ENTER);
    await player.sees('Warrior, level 1');

    node.clock.advance(31 * 86_400_000);
    // The screen refuses a step into a wall by itself, but one of these reaches the server. Signed out, they do no harm.
    player.press(LEFT, RIGHT, UP, DOWN);
    await player.sees('! Your token is not valid or has expired. Log in again.');
    // The subscription may hear of it first. A key that is pressed while the step is still failing is dropped.
    await until(() => player.screen.includes('> 5 Use a token') || player.press(END));
    await player.sees('! Your token is not valid');
    await player.choose('Log in');
    player.press(visitor.account.email, ENTER, PASSWORD, ENTER);
    await player.sees(/Warrior, level 1[^]*Z end turn/);
    await player.quit();
  });
});
