import {
  ALL_WAYS,
  describeEach,
  emptyRedisOf,
  eventsOf,
  playOn,
  playOnce,
  readLobby,
  readMatch,
} from '@rollbook/harness';
import { registerMany, RESIGN, startMatch, startNode, until } from '@rollbook/harness';

const untilEvent = (visitor, id, type) =>
  until(async () => (await eventsOf(visitor, id, 'version type at data')).find((event) => event.type === type));

describeEach(ALL_WAYS, 'time', (way) => {
  let node, players;
  beforeAll(async () => {
    node = await startNode(await way.create());
    players = await registerMany(node, 2);
  });

  it('runs out for a turn, not before its deadline, by a job and with no client connected', async () => {
    const { id, deadline } = await startMatch(players, { turnSeconds: 1, onAbandon: 'ABORT' });
    await until(() => node.scheduler.fired.byJob > 0);

    const { at, data } = await untilEvent(players[0], id, 'TurnTimedOut');
    expect(data).toMatchObject({ turn: 1, seats: [0, 1], missed: [0, 1] });
    expect(Date.parse(at)).toBeGreaterThanOrEqual(Date.parse(deadline));
  });

  it('aborts an abandoned match whose lobby says so, and the lobby reopens', async () => {
    const { id, lobby } = await startMatch(players, { turnSeconds: 1, onAbandon: 'ABORT' });
    await until(async () => (await readLobby(players[0], lobby)).status === 'OPEN');
    expect(await readMatch(players[0], id, 'status outcome { reason } deadline')).toEqual({
      status: 'ABORTED',
      outcome: null,
      deadline: null,
    });
  });

  it('seats a bot for a player who misses two turns, until the player is back', async () => {
    const { id } = await startMatch(players, { game: 'shelfie', turnSeconds: 1 });
    const { version, data } = await untilEvent(players[0], id, 'BotStoodIn');
    const away = players[data.seat];
    await until(async () => (await readMatch(away, id)).version > version + 8);

    const back = await away.ask(`mutation { takeSeatBack(matchId: "${id}") { seats { standIn } } }`);
    expect(back.seats[data.seat].standIn).toBe(false);
    await away.ask(RESIGN, { id });
  });

  it('lets bots play on, across a restart', async () => {
    const { id } = await startMatch([players[0]], { game: 'shelfie', bots: 2 });
    await playOn([players[0]], id, ({ toAct }) => toAct.includes(0));
    const { version } = await playOnce(players[0], id);
    await node.stop();
    node = await startNode(node.env);
    players = players.map((player) => player.at(node));

    await until(async () => (await readMatch(players[0], id)).toAct.includes(0));
    const later = (await eventsOf(players[0], id)).slice(version).filter(({ type }) => type === 'TilesTaken');
    expect(later.map(({ data }) => data.seat)).toEqual([1, 2]);
  });

  it('gives grace for a deadline that passed in an outage, and then runs out once, with the jobs lost', async () => {
    const { id } = await startMatch(players, { turnSeconds: 3, onAbandon: 'ABORT' });
    await playOnce(players[0], id);
    await node.stop();
    if (node.env.REDIS_URL) await emptyRedisOf(node.env.DATABASE_URL);
    node.clock.advance(60_000);
    node = await startNode(node.env, { clock: node.clock });
    const player = players[0].at(node);

    await untilEvent(player, id, 'TurnTimedOut');
    const ofTheTurn = (await eventsOf(player, id, 'type at data')).filter(
      ({ data }) => data.turn === 1 && data.type !== 'TurnBegan',
    );
    const [grace, timeout] = ofTheTurn;
    expect(ofTheTurn.map(({ type }) => type)).toEqual(['DeadlineExtended', 'TurnTimedOut']);
    expect(grace.data).toMatchObject({ reason: 'OUTAGE', deadline: Date.parse(grace.at) + 3000 });
    expect(Date.parse(timeout.at)).toBeGreaterThanOrEqual(grace.data.deadline);
    expect(timeout.data.missed).toEqual([1]);
  });
});
