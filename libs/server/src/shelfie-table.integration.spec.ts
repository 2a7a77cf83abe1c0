import { CommandBus } from '@nestjs/cqrs';
import { catalog } from '@rollbook/catalog';
import { verifyRecord } from 'rollbook/engine';
import { ACT, eventsOf, gather, logIn, playOn, playOnce, readLobby, readMatch, registerMany } from '@rollbook/harness';
import { RESIGN, SET_READY, startMatch, startNode, stayUpFor, stranger, until } from '@rollbook/harness';
import { ratingsFeature } from '@rollbook/ratings';
import { MoveBots } from '../../matches/src/move-bots';

const SAY = `mutation ($id: ID!, $text: String!, $to: ID) { sendMessage(lobbyId: $id, text: $text, to: $to) { number } }`;
const CHAT = `subscription ($id: ID!, $after: Int) { messageSent(lobbyId: $id, after: $after) { number text } }`;
const MOVES = `subscription ($id: ID!, $after: Int) { matchUpdated(id: $id, after: $after) { events { version type data } } }`;
const TURN_SECONDS = 600;

let node, everyone;
beforeAll(async () => {
  node = await startNode();
  everyone = await registerMany(node, 4);
});
afterAll(() => expect(node.logs.filter(({ level }) => level !== 'info')).toEqual([]));

async function allReady(players, { id }) {
  let lobby;
  for (const player of players) lobby = await player.ask(SET_READY, { id });
  return lobby.match;
}

describe('a table of Shelfie', () => {
  it('seats three who chat, drop and return, finish, are rated and play again', async () => {
    const players = everyone.slice(0, 3);
    const [host, dropper] = players;
    const lobby = await gather(players, { game: 'shelfie', rated: true });
    const isConnected = async () =>
      (await readLobby(host, lobby.id, 'seats { presence { connected } }')).seats[1].presence.connected;
    await host.ask(SAY, { id: lobby.id, text: 'Good luck' });
    const { id } = await allReady(players, lobby);

    const chatBefore = dropper.subscribe(CHAT, { id: lobby.id, after: 0 });
    const movesBefore = dropper.subscribe(MOVES, { id, after: 0 });
    await playOn(players, id, ({ version }) => version > 15);
    await until(() => chatBefore.values.length > 0 && movesBefore.values.length > 0);
    expect(await isConnected()).toBe(true);
    await dropper.disconnect();
    await until(async () => !(await isConnected()));

    await host.ask(SAY, { id: lobby.id, text: 'Still there?', to: dropper.id });
    await playOn(players, id, ({ version }) => version > 30);
    const chatAfter = dropper.subscribe(CHAT, { id: lobby.id, after: chatBefore.values.at(-1).number });
    const movesAfter = dropper.subscribe(MOVES, { id, after: movesBefore.values.at(-1).events.at(-1).version });
    const end = await playOn(players, id);

    await until(() => movesAfter.values.at(-1)?.events.at(-1).version === end.version && chatAfter.values.length > 0);
    const heard = [...movesBefore.values, ...movesAfter.values].flatMap(({ events }) => events);
    expect(heard.map(({ version }) => version)).toEqual((await eventsOf(dropper, id)).map(({ version }) => version));
    expect([...chatBefore.values, ...chatAfter.values].map(({ text }) => text)).toEqual(['Good luck', 'Still there?']);
    const { record, outcome, ratingChanges } = await readMatch(
      host,
      id,
      'record outcome { reason ranks } ratingChanges { place }',
    );
    expect(outcome.reason).toBe('SHELF_FILLED');
    expect(ratingChanges.map(({ place }) => place)).toEqual(outcome.ranks);
    expect(verifyRecord(catalog, record, lobby.commitment).match.version).toBe(end.version);

    const { commitment } = await readLobby(host, lobby.id);
    const rematch = await allReady(players, lobby);
    expect(commitment).not.toBe(lobby.commitment);
    expect(await readMatch(host, rematch.id, 'status commitment')).toEqual({ status: 'ACTIVE', commitment });
    await dropper.disconnect();
  });
});

describe('a seat that misses two turns in a row', () => {
  /** The first player plays on, while the second moves once and then lets the clock run out twice. */
  async function abandon(onAbandon) {
    const [present, absent] = await registerMany(node, 2);
    const form = { game: 'shelfie', rated: true, turnSeconds: TURN_SECONDS, onAbandon };
    const { id, lobby } = await startMatch([present, absent], form);
    await playOn([present], id, ({ toAct }) => toAct.includes(1));
    await playOnce(absent, id);
    for (let missed = 0; missed < 2; missed++) {
      const { version } = await playOn([present], id, ({ toAct }) => toAct.includes(1));
      await stayUpFor((TURN_SECONDS + 2) * 1000, node);
      await until(async () => (await readMatch(present, id)).version > version);
    }
    return { id, lobby, present, absent };
  }

  it('is played by a bot, and loses the rating even so', async () => {
    const { id, present } = await abandon('BOT');
    expect((await readMatch(present, id)).seats[1].standIn).toBe(true);

    const standInsTurn = ({ toAct }) => toAct.includes(1);
    await playOn([present], id, standInsTurn);
    await stayUpFor(5000, node);
    await until(async () => !standInsTurn(await readMatch(present, id)));
    // A stand-in waits a few seconds in each turn, so after one by its timer the rest are called for.
    while ((await playOn([present], id, standInsTurn)).status === 'ACTIVE') {
      await node.app.get(CommandBus).execute(new MoveBots(id, 0));
    }

    expect((await readMatch(present, id, 'ratingChanges { place forfeited after }')).ratingChanges).toEqual([
      { place: 1, forfeited: false, after: 1658 },
      { place: 2, forfeited: true, after: 1342 },
    ]);
  });

  it('or ends the match, which only it loses, and all return to the lobby', async () => {
    const { id, lobby, present, absent } = await abandon('ABORT');

    expect(await readMatch(present, id, 'status outcome { reason }')).toEqual({ status: 'ABORTED', outcome: null });
    expect((await readMatch(present, id, 'ratingChanges { seat place forfeited after }')).ratingChanges).toEqual([
      { seat: 1, place: 2, forfeited: true, after: 1342 },
    ]);
    expect(await present.ask('{ me { ratings { rating } } }')).toEqual({ ratings: [] });
    expect(await ratingsFeature.checks[0].run(await node.store.read(...node.store.projections.all))).toEqual([]);
    await until(async () => (await readLobby(present, lobby)).status === 'OPEN');
    expect((await allReady([present, absent], { id: lobby })).status).toBe('ACTIVE');
  });
});

describe('who sees a match', () => {
  const goalsSeenBy = async (visitor, id) =>
    (await readMatch(visitor, id, 'view')).view.players.map(({ personalGoal }) => personalGoal !== null);

  it('anyone watches a public one, without its secrets or a say in it', async () => {
    const [ann, bob, spectator] = everyone;
    const { id, lobby } = await startMatch([ann, bob], { game: 'shelfie' });

    expect(await goalsSeenBy(ann, id)).toEqual([true, false]);
    expect(await goalsSeenBy(stranger(node), id)).toEqual([false, false]);
    expect(await spectator.fail(SAY, { id: lobby, text: 'Take the cat' })).toMatchObject({ code: 'FORBIDDEN' });
    expect(await spectator.fail(RESIGN, { id })).toMatchObject({ code: 'FORBIDDEN' });
  });

  it('a private one and its record are for its players and admins', async () => {
    const [ann, bob, outsider] = everyone;
    const { id, lobby } = await startMatch([ann, bob], { game: 'shelfie', password: 'sesame' });
    await ann.ask(RESIGN, { id });
    const statusOfRecord = async ({ token }) =>
      (await fetch(`${node.url}/matches/${id}/record`, { headers: { authorization: `Bearer ${token}` } })).status;

    await expect(readMatch(outsider, id)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    expect((await readLobby(outsider, lobby)).match).toBeNull();
    expect(await Promise.all([bob, await logIn(node), outsider].map(statusOfRecord))).toEqual([200, 200, 403]);
  });

  it('a player finds the matches that wait for them', async () => {
    const players = await registerMany(node, 2);
    const { id, toAct } = await startMatch(players, { game: 'shelfie' });
    const waiting = async (player) =>
      (await player.ask('{ me { matches(waiting: true) { nodes { id } } } }')).matches.nodes;
    const [first, second] = toAct[0] === 0 ? players : players.toReversed();

    expect([await waiting(first), await waiting(second)]).toEqual([[{ id }], []]);
    await playOnce(first, id);
    expect([await waiting(first), await waiting(second)]).toEqual([[], [{ id }]]);
  });
});

describe('bad input to Shelfie', () => {
  const take = (cells, column = 0) => ({
    type: 'TakeTiles',
    tiles: cells.split(' ').map(([row, place]) => ({ row: Number(row), column: Number(place) })),
    column,
  });

  it('gets its own reason and changes nothing', async () => {
    const players = everyone.slice(0, 2);
    const { id, toAct, version } = await startMatch(players, { game: 'shelfie' });
    const [mover, waiter] = [players[toAct[0]], players[1 - toAct[0]]];

    for (const [player, action, reason] of [
      [mover, take('23 25'), 'GAP_IN_LINE'],
      [mover, take('14 25'), 'NOT_IN_LINE'],
      [mover, take('13 13'), 'TILE_NAMED_TWICE'],
      [mover, take('44'), 'NO_FREE_SIDE'],
      [mover, take('00'), 'EMPTY_CELL'],
      [waiter, take('13'), 'NOT_YOUR_TURN'],
    ]) {
      expect(await player.fail(ACT, { id, action })).toMatchObject({ code: 'REFUSED', reason });
    }
    expect(await mover.fail(ACT, { id, action: take('13', 5) })).toMatchObject({ code: 'BAD_USER_INPUT' });
    expect((await readMatch(mover, id)).version).toBe(version);
  });

  it('includes a column without room', async () => {
    const players = everyone.slice(0, 2);
    let match = await startMatch(players, { game: 'shelfie' });
    const oneTileIntoColumn0 = async () => {
      const player = players[match.toAct[0]];
      const { legalActions } = await readMatch(player, match.id, 'legalActions');
      const action = { ...legalActions.find(({ tiles }) => tiles.length === 1), column: 0 };
      return [player, { id: match.id, action }];
    };
    for (let turn = 0; turn < 12; turn++) {
      const [player, move] = await oneTileIntoColumn0();
      match = await player.ask(ACT, move);
    }

    const [player, move] = await oneTileIntoColumn0();
    expect(await player.fail(ACT, move)).toMatchObject({ reason: 'NO_ROOM_IN_COLUMN' });
    expect((await readMatch(player, match.id)).version).toBe(match.version);
  });

  it('includes a malformed shelf, but not lower case or spaces', async () => {
    const SCORE = `query ($shelf: [String!]!) { shelfieScore(shelf: $shelf) { groups } }`;
    const shelf = (...bottom) => ({ shelf: [...Array(6 - bottom.length).fill('.....'), ...bottom] });
    const reasonFor = async (variables) => (await stranger(node).fail(SCORE, variables)).reason;

    expect(await stranger(node).ask(SCORE, shelf(' cc... ', 'ccC..\r'))).toEqual({ groups: 5 });
    expect(
      await Promise.all([{ shelf: ['CCCCC'] }, shelf('CCC'), shelf('CC?..'), shelf('C....', '.C...')].map(reasonFor)),
    ).toEqual(['WRONG_ROW_COUNT', 'WRONG_ROW_WIDTH', 'UNKNOWN_LETTER', 'FLOATING_TILE']);
  });
});
