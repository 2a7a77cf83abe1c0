import { ALL_WAYS, describeEach, emptyRedisOf, eventsOf, playOn, playOnce, readLobby } from '@rollbook/harness';
import { readMatch, registerMany, RESIGN, runOutTheTurn, startMatch, startNode } from '@rollbook/harness';
import { quickestWay, stayUpFor, StoppedClock, until } from '@rollbook/harness';

const TURN_MS = 60_000;
const timed = { turnSeconds: TURN_MS / 1000 };

let node, players;

async function startAgain() {
  node = await startNode(node.env, { clock: node.clock });
  players = players.map((player) => player.at(node));
}

function withANewNode(way, settings = {}) {
  beforeAll(async () => {
    node = await startNode({ ...(await way.create()), ...settings }, { clock: new StoppedClock() });
    players = await registerMany(node, 2);
  });
  afterAll(() => node.stop());
}

const eventsIn = (id) => eventsOf(players[0], id, 'version type at data');
const eventIn = async (id, type) => (await eventsIn(id)).find((event) => event.type === type);

// Each way has a queue of its own. The sweep runs only what is overdue, so at the very deadline it is a job that fires.
describeEach(ALL_WAYS, 'a turn', (way) => {
  withANewNode(way);

  it('runs out at its deadline, by a job and with no client connected', async () => {
    const { id, deadline } = await startMatch(players, { ...timed, onAbandon: 'ABORT' });
    await stayUpFor(TURN_MS, node);
    await until(() => node.scheduler.fired.byJob > 0);

    expect(await until(() => eventIn(id, 'TurnTimedOut'))).toMatchObject({
      at: deadline,
      data: { turn: 1, seats: [0, 1], missed: [0, 1] },
    });
    expect(node.scheduler.fired.bySweep).toBe(0);
    await players[0].ask(RESIGN, { id });
  });

  it('gets grace for a deadline that passed in an outage, and then runs out once, with the jobs lost', async () => {
    const { id } = await startMatch(players, { ...timed, onAbandon: 'ABORT' });
    await playOnce(players[0], id);
    await node.stop();
    if (node.env.REDIS_URL) await emptyRedisOf(node.env.DATABASE_URL);
    node.clock.advance(2 * TURN_MS);
    await startAgain();

    const grace = await until(() => eventIn(id, 'DeadlineExtended'));
    await runOutTheTurn(node, players[0], id);

    const ofTheTurn = (await eventsIn(id)).filter(({ data }) => data.turn === 1 && data.type !== 'TurnBegan');
    expect(ofTheTurn).toMatchObject([
      { type: 'DeadlineExtended', data: { reason: 'OUTAGE', deadline: Date.parse(grace.at) + TURN_MS } },
      { type: 'TurnTimedOut', at: new Date(grace.data.deadline).toISOString(), data: { missed: [1] } },
    ]);
  });
});

describe('time', () => {
  const BOT_DELAY_MS = 10_000;
  withANewNode(quickestWay, { ROLLBOOK_BOT_DELAY_MS: String(BOT_DELAY_MS) });

  async function letTheBotMove(id) {
    const { version } = await readMatch(players[0], id);
    await stayUpFor(BOT_DELAY_MS, node);
    await until(async () => (await readMatch(players[0], id)).version > version);
  }

  it('does not run out for a job that fires early', async () => {
    const { id, version } = await startMatch(players, timed);
    await stayUpFor(TURN_MS - 1, node);
    await until(() => node.scheduler.fired.byJob > 0);
    // Stopping waits for the command that the job has sent.
    await node.stop();
    await startAgain();

    expect((await readMatch(players[0], id)).version).toBe(version);
    await players[0].ask(RESIGN, { id });
  });

  it('aborts an abandoned match whose lobby says so, and the lobby reopens', async () => {
    const { id, lobby } = await startMatch(players, { ...timed, onAbandon: 'ABORT' });
    for (let missed = 0; missed < 2; missed++) await runOutTheTurn(node, players[0], id);

    await until(async () => (await readLobby(players[0], lobby)).status === 'OPEN');
    expect(await readMatch(players[0], id, 'status outcome { reason } deadline')).toEqual({
      status: 'ABORTED',
      outcome: null,
      deadline: null,
    });
  });

  it('seats a bot for a player who misses two turns, until the player is back', async () => {
    const { id } = await startMatch(players, { game: 'shelfie', ...timed });
    const [present, away] = players;
    const playUpToTheirTurn = () => playOn([present], id, ({ toAct }) => toAct.includes(1));
    for (let missed = 0; missed < 2; missed++) await playUpToTheirTurn().then(() => runOutTheTurn(node, present, id));
    expect((await eventIn(id, 'BotStoodIn')).data.seat).toBe(1);
    const { version } = await playUpToTheirTurn();
    await letTheBotMove(id);
    expect((await eventsIn(id))[version]).toMatchObject({ type: 'TilesTaken', data: { seat: 1 } });

    const back = await away.ask(`mutation { takeSeatBack(matchId: "${id}") { seats { standIn } } }`);
    expect(back.seats[1].standIn).toBe(false);
    await away.ask(RESIGN, { id });
  });

  it('lets bots play on, across a restart', async () => {
    const { id } = await startMatch([players[0]], { game: 'shelfie', bots: 2, turnSeconds: 3600 });
    const letTheBotsMove = async () => {
      while (!(await readMatch(players[0], id)).toAct.includes(0)) await letTheBotMove(id);
    };
    await letTheBotsMove();
    const { version } = await playOnce(players[0], id);
    await node.stop();
    await startAgain();

    await letTheBotsMove();
    const later = (await eventsIn(id)).slice(version).filter(({ type }) => type === 'TilesTaken');
    expect(later.map(({ data }) => data.seat)).toEqual([1, 2]);
  });
});
