import { defineGame, outcomeByScore } from 'rollbook/engine';
import { eventsOf, playOn, playOnce, readMatch, registerMany, RESIGN, startMatch } from '@rollbook/harness';
import { startNode, stayUpFor, until } from '@rollbook/harness';
import { guessingParts, partners } from '../../engine/src/testing/guessing.fixture';
import { ratingChecks } from './checks';

const level = defineGame({
  ...guessingParts,
  id: 'level',
  outcome: ({ next, scores }) => (next === 2 ? outcomeByScore('LEVEL', [1, 1, 0].slice(0, scores.length)) : null),
});

let node;
beforeAll(async () => (node = await startNode(undefined, { games: [level, partners] })));
afterEach(async () =>
  expect(await ratingChecks[0].run(await node.store.read(...node.store.projections.all))).toEqual([]),
);

const standingsOf = (players) =>
  Promise.all(
    players.map(async (player) => {
      const { ratings } = await player.ask('{ me { ratings { rating matches wins } } }');
      return ratings.map(({ rating, matches, wins }) => `${rating}, won ${wins} of ${matches}`).join();
    }),
  );

it('counts a rated draw as a match, and as no win', async () => {
  const players = await registerMany(node, 3);
  const { id } = await startMatch(players, { game: 'level', rated: true });
  await playOn(players, id);

  const { seats } = await readMatch(players[0], id, 'seats { result }');
  expect(seats.map(({ result }) => result)).toEqual(['DREW', 'DREW', 'LOST']);
  expect(await standingsOf(players)).toEqual(['1608, won 0 of 1', '1608, won 0 of 1', '1285, won 0 of 1']);
});

it('rates partners as a side', async () => {
  const players = await registerMany(node, 4);
  const { id } = await startMatch(players, { game: 'partners', rated: true });
  for (const seat of [1, 3]) await players[seat].ask(RESIGN, { id });

  expect(await standingsOf(players)).toEqual([0, 1].flatMap(() => ['1618, won 1 of 1', '1382, won 0 of 1']));
});

it('rates the loss of one who had resigned when a no-show aborts the match, and does not take it for a no-show', async () => {
  const players = await registerMany(node, 3);
  const [quitter, absent] = players;
  async function resignBeforeNoShow(seated) {
    const { id } = await startMatch(seated, { game: 'level', rated: true, turnSeconds: 30 });
    await playOnce(quitter, id);
    await quitter.ask(RESIGN, { id });
    await stayUpFor(33_000, node);
    await until(async () => (await readMatch(quitter, id)).status === 'ABORTED');
    return (await eventsOf(quitter, id, 'text')).at(-1).text;
  }

  expect(await resignBeforeNoShow(players)).toBe(
    `The match was aborted, as ${absent.account.name} never moved. No rating changes, except for ${quitter.account.name}, who had resigned.`,
  );
  expect(await standingsOf(players)).toEqual(['1285, won 0 of 1', '', '']);
  await resignBeforeNoShow(players);
  const QUEUE = 'mutation { joinQuickMatch(game: "level") { status } }';
  expect((await quitter.ask(QUEUE)).status).toBe('WAITING');
  expect((await absent.fail(QUEUE)).reason).toBe('TOO_MANY_NO_SHOWS');
});
