import { publicDice } from 'rollbook/engine';
import { ACT, logIn, readMatch, register, registerMany, RESIGN, startNode } from '@rollbook/harness';
import { platformer } from '@rollbook/platformer';
import { beginNextDay, START_DAILY } from '../../matches/src/solo/solo.fixture';
import { CloseTry, CloseTryHandler } from './close-try';
import { endOf } from './day';

const BOARD = `query ($day: String) {
  dailyChallenge(game: "platformer", day: $day) { scores { nodes { score account { id } } } }
}`;

it('scores the tries that are running at midnight as they stood then, and counts no later move or struck try', async () => {
  const node = await startNode();
  const players = await registerMany(node, 3);
  const [sleeper, nightOwl, quitter] = players;
  const day = beginNextDay(node);
  const cheat = await register(node);
  const struck = await cheat.ask(START_DAILY, { game: 'platformer' });
  await (await logIn(node)).ask(`mutation { strikeResults(accountId: "${cheat.id}", reason: "Bot.") { id } }`);
  const [slept, late, quit] = await Promise.all(players.map((one) => one.ask(START_DAILY, { game: 'platformer' })));

  /** Hints are refused in a challenge, so the test asks the bot itself. Returns the new score. */
  async function scoreMore(player, id) {
    let { view } = await readMatch(player, id, 'view');
    for (const before = view.hero.xp; view.hero.xp === before; { view } = await readMatch(player, id, 'view')) {
      node.clock.advance(5000);
      await player.ask(ACT, { id, action: platformer.bot(view, publicDice(view.tick), 0) });
    }
    return view.hero.xp;
  }
  await scoreMore(sleeper, slept.id);
  const scores = [await scoreMore(sleeper, slept.id), await scoreMore(nightOwl, late.id), 0];
  await quitter.ask(RESIGN, { id: quit.id });
  const expected = players.map(({ id }, index) => ({ score: scores[index], account: { id } }));
  const board = async () => (await quitter.ask(BOARD, { day })).scores.nodes;

  // With no timers running, as in an outage of the workers, moves of the next day are stored first.
  await node.scheduler.stop();
  const close = ({ id }) => node.app.get(CloseTryHandler).execute(new CloseTry(id, endOf(day)));
  await close(slept);
  expect(await board()).toEqual(expected.slice(2));
  beginNextDay(node);
  await scoreMore(nightOwl, late.id);
  await nightOwl.ask(RESIGN, { id: late.id });

  for (const match of [slept, late, quit, late, struck]) await close(match);
  expect(await board()).toEqual(expected);
  expect(await node.store.log.stream(`dailytry-${late.id}`, 0, 2)).toHaveLength(1);
  expect((await readMatch(sleeper, slept.id)).status).toBe('ACTIVE');
});
