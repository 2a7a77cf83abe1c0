import { gather, JOIN, readLobby, readMatch, registerMany, RESIGN, SET_READY, START } from '@rollbook/harness';
import { startNode, until } from '@rollbook/harness';
import { guessing, partners } from '../../engine/src/testing/guessing.fixture';

const SEATS = 'seats { index team ready level account { id } }';
const FIELDS = `status seating teams minSeats ${SEATS} match { id }`;
const TAKE = `mutation ($id: ID!, $seat: Int!) { takeSeat(lobbyId: $id, seat: $seat) { ${FIELDS} } }`;
const SHUFFLE = `mutation ($id: ID!) { shuffleSeats(lobbyId: $id) { ${FIELDS} } }`;
const LEAVE = `mutation ($id: ID!) { leaveLobby(lobbyId: $id) { ${FIELDS} } }`;
const ADD_BOT = `mutation ($id: ID!, $level: BotLevel) { addBot(lobbyId: $id, level: $level) { ${FIELDS} } }`;
const READY_FOR = `mutation ($id: ID!, $seating: Int) { setReady(lobbyId: $id, ready: true, seating: $seating) { status } }`;

let node, players, ann, bob, cat, dan;
beforeAll(async () => {
  node = await startNode(undefined, { games: [guessing, partners] });
  [ann, bob, cat, dan] = players = await registerMany(node, 4);
});

const nameOf = ({ account, level }) => 'ABCD'[players.findIndex(({ id }) => id === account?.id)] ?? level ?? 'bot';
const seatsIn = ({ seats }) => seats.map((seat) => `${seat.index}${nameOf(seat)}`).join(' ');

it('lets players choose their sides, which the match keeps, with the level of each bot', async () => {
  const { id } = await gather([ann, bob], { game: 'partners' });
  const moved = await bob.ask(TAKE, { id, seat: 2 });
  expect(seatsIn(moved)).toBe('0A 2B');
  expect(moved).toMatchObject({
    teams: [
      [0, 2],
      [1, 3],
    ],
    seats: [{ team: 0 }, { team: 0 }],
  });
  await ann.ask(ADD_BOT, { id, level: 'HARD' });
  expect(seatsIn(await ann.ask(ADD_BOT, { id, level: 'EASY' }))).toBe('0A 1HARD 2B 3EASY');
  expect(seatsIn(await bob.ask(TAKE, { id, seat: 3 }))).toBe('0A 1HARD 2EASY 3B');

  const match = await readMatch(ann, (await ann.ask(START, { id })).id, SEATS);
  expect(seatsIn(match)).toBe('0A 1HARD 2EASY 3B');
  expect(match.seats.map(({ team }) => team)).toEqual([0, 1, 0, 1]);
  expect((await bob.fail(TAKE, { id, seat: 1 })).reason).toBe('MATCH_IN_PROGRESS');
});

it('lets only the host move other players', async () => {
  const { id } = await gather(players, { game: 'partners' });
  expect((await bob.fail(TAKE, { id, seat: 2 })).reason).toBe('SEAT_TAKEN');
  expect((await bob.fail(SHUFFLE, { id })).reason).toBe('NOT_HOST');
  for (const seat of [-1, 4]) expect((await ann.fail(TAKE, { id, seat })).reason).toBe('NO_SUCH_SEAT');
  expect(seatsIn(await ann.ask(TAKE, { id, seat: 3 }))).toBe('0D 1B 2C 3A');

  const orders = new Set();
  for (let shuffles = 0; shuffles < 6; shuffles++) orders.add(seatsIn(await ann.ask(SHUFFLE, { id })));
  expect(orders.size).toBeGreaterThan(1);
  for (const order of orders) expect(order).toMatch(/^0(\w) 1(?!\1)(\w) 2(?!\1|\2)(\w) 3(?!\1|\2|\3)\w$/);
});

it('closes up after one who leaves until seats are chosen, and closes the gaps at the start', async () => {
  const { id } = await gather([ann, bob, cat], { game: 'guessing' });
  expect(seatsIn(await bob.ask(LEAVE, { id }))).toBe('0A 1C');
  expect(await ann.ask(TAKE, { id, seat: 2 })).toMatchObject({ teams: null, minSeats: 2 });
  expect(seatsIn(await bob.ask(JOIN, { id }))).toBe('0B 1C 2A');
  expect(seatsIn(await cat.ask(LEAVE, { id }))).toBe('0B 2A');
  expect(seatsIn(await ann.ask(START, { id }).then((match) => readMatch(ann, match.id, SEATS)))).toBe('0B 1A');
});

describe('a rated match', () => {
  const nobodyReady = Array(4).fill({ ready: false });

  it('needs a new yes from everyone after seats change, and takes none that was meant for the old seats', async () => {
    const { id } = await gather(players, { game: 'partners', rated: true });
    for (const guest of [bob, cat, dan]) await guest.ask(SET_READY, { id });
    const swapped = await ann.ask(TAKE, { id, seat: 1 });
    expect(swapped.seats).toMatchObject(nobodyReady);
    expect((await ann.fail(START, { id })).reason).toBe('NOT_ALL_READY');

    for (const player of [ann, bob, cat]) await player.ask(SET_READY, { id });
    expect((await dan.fail(READY_FOR, { id, seating: swapped.seating - 1 })).reason).toBe('SEATS_CHANGED');
    expect((await dan.ask(READY_FOR, { id, seating: swapped.seating })).status).toBe('PLAYING');
  });

  it('needs it too when partners change by leaving and joining', async () => {
    const { id } = await gather(players, { game: 'partners', rated: true });
    for (const guest of [bob, cat, dan]) await guest.ask(SET_READY, { id });
    expect(seatsIn(await bob.ask(LEAVE, { id }))).toBe('0A 2C 3D');
    expect((await bob.ask(JOIN, { id })).seats).toMatchObject(nobodyReady);
  });

  it('does not take a rematch as a yes to other seats', async () => {
    const { id } = await gather([ann, bob], { game: 'guessing', rated: true });
    await bob.ask(SET_READY, { id });
    await bob.ask(RESIGN, await ann.ask(START, { id }));
    await until(async () => (await readLobby(ann, id)).status === 'OPEN');
    await ann.ask(TAKE, { id, seat: 1 });
    await ann.ask(SET_READY, { id });

    expect(await bob.ask(`mutation { rematch(lobbyId: "${id}") { status } }`)).toEqual({ status: 'OPEN' });
    expect((await bob.ask(SET_READY, { id })).status).toBe('PLAYING');
  });
});
