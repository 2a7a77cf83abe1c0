import { eventsOf, playOn, readMatch, register, RESIGN, startMatch } from '@rollbook/harness';
import { startNode, stayUpFor, until } from '@rollbook/harness';

const RESULT = 'status abortReason outcome { reason winners ranks } seats { place result eliminated }';

let node, players;
beforeAll(async () => {
  node = await startNode();
  players = [await register(node, { name: 'Ann' }), await register(node, { name: 'Bob' })];
});

/** The match as it is read alone, which must be as it is read in a list. */
async function resultOf(id) {
  const alone = await readMatch(players[0], id, `id ${RESULT}`);
  const { nodes } = await players[0].ask(`{ matches { nodes { id ${RESULT} } } }`);
  expect(nodes.find((listed) => listed.id === id)).toEqual(alone);
  return { ...alone, sentence: (await eventsOf(players[0], id, 'text')).at(-1).text };
}

it('ends a match at once when its only person resigns, who forfeits', async () => {
  const { id } = await startMatch([players[0]], { bots: 2 });
  expect((await players[0].ask(RESIGN, { id })).status).toBe('FINISHED');
  expect(await resultOf(id)).toMatchObject({
    outcome: { reason: 'NO_PLAYERS_LEFT', ranks: [3, 1, 1] },
    seats: [{ place: 3, result: 'FORFEITED', eliminated: false }, { result: 'DREW' }, { result: 'DREW' }],
    sentence: 'The match ended in a draw between Bot 2 and Bot 3. Ann forfeited.',
  });
});

it('aborts a rated match in which a player never moves, and changes no rating', async () => {
  const { id } = await startMatch(players, { game: 'shelfie', rated: true, turnSeconds: 600 });
  await playOn([players[0]], id, ({ toAct }) => toAct.includes(1));
  await stayUpFor(602_000, node);
  await until(async () => (await readMatch(players[0], id)).status !== 'ACTIVE');

  expect(await resultOf(id)).toMatchObject({
    abortReason: 'NO_SHOW',
    seats: [{ result: null }, { place: null, result: 'FORFEITED' }],
    sentence: 'The match was aborted, as Bob never moved. No rating changes.',
  });
  expect(await players[1].ask('{ me { ratings { rating } } }')).toEqual({ ratings: [] });
});
