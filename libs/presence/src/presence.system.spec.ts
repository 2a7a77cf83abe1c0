import { describeEach, describeWith, embedded, gather, JOIN, postgres, readLobby, readMatch } from '@rollbook/harness';
import { registerMany, RESIGN, spawnNode, startMatch, startNode, stayUpFor, stranger, until } from '@rollbook/harness';
import { sql } from 'kysely';
import { AWAY_MS, ONLINE_MS, Presences } from '.';
import { LEASE_MS } from './tables';

const WATCH = `subscription ($id: ID!) { presenceUpdated(lobbyId: $id) { accountId connected online } }`;
const MINUTE = 60_000;

const connect = (player) => player.sendOverSocket('{ me { id } }');
const rowsOf = async (node, query) => (await query.execute(node.store.sql)).rows;

describeWith(['PostgreSQL'], 'presence on several nodes', () => {
  let here, there;
  beforeAll(async () => {
    here = await startNode(await postgres.create());
    there = await startNode(here.env);
  });
  const seenFrom = (node, player) => node.app.get(Presences).of(player.id);

  it('follows sockets, requests and seats', async () => {
    const [ann, bob] = await registerMany(here, 2);
    const lobby = await gather([ann], { bots: 1 });
    const { values } = stranger(there).subscribe(WATCH, { id: lobby.id });
    const told = (...states) =>
      until(
        () =>
          values
            .at(-1)
            ?.map(({ connected, online }) => [connected, online])
            .join() === states.join(),
      );
    await told([false, true]);

    await bob.ask(JOIN, { id: lobby.id });
    const secondTab = bob.at(here);
    await Promise.all([connect(bob), connect(secondTab)]);
    await told([false, true], [true, true]);
    expect((await readLobby(stranger(there), lobby.id, 'seats { presence { connected } }')).seats).toEqual([
      { presence: { connected: false } },
      { presence: null },
      { presence: { connected: true } },
    ]);
    expect(await stranger(there).ask('{ playersOnline }')).toBe(2);

    await secondTab.disconnect();
    await stayUpFor(ONLINE_MS, here, there);
    await told([false, false], [true, true]);
    expect(await stranger(there).ask('{ playersOnline }')).toBe(1);

    await bob.disconnect();
    await told([false, false], [false, true]);
    expect(values.at(-1).map(({ accountId }) => accountId)).toEqual([ann.id, bob.id]);
  });

  it('reports its sockets again after the tables were emptied', async () => {
    const [ann] = await registerMany(here, 1);
    await connect(ann);
    await until(async () => (await seenFrom(there, ann)).connected);

    await rowsOf(here, sql`with nodes as (delete from presence_nodes) delete from presence_sockets`);

    await until(async () => (await seenFrom(there, ann)).connected);
    expect([...here.logs, ...there.logs].filter(({ level }) => level !== 'info')).toEqual([]);
  });

  it("lets a killed node's sockets lapse, and keeps when its players were last seen", async () => {
    const survivor = await startNode(await postgres.create());
    const doomed = await spawnNode(survivor.env);
    const [ann] = await registerMany(doomed, 1);
    await connect(ann);
    await until(async () => (await seenFrom(survivor, ann)).connected);

    await doomed.kill('SIGKILL');
    await stayUpFor(LEASE_MS + 1, survivor);
    const { connected, lastSeenAt } = await seenFrom(survivor, ann);
    expect(connected).toBe(false);

    await stayUpFor(MINUTE, survivor);
    await until(async () => (await rowsOf(survivor, sql`select from presence_sockets`)).length === 0);
    expect(await seenFrom(survivor, ann)).toMatchObject({ online: false, lastSeenAt });
  });
});

describeEach([embedded, postgres], 'an open lobby', (way) => {
  let node;
  beforeAll(async () => {
    node = await startNode(await way.create());
  });
  const read = ({ id }) => readLobby(stranger(node), id);
  const seated = async (lobby) => (await read(lobby)).seats.map(({ account }) => account.id);
  const rollCalled = ({ id }) => until(async () => (await node.store.log.stream(`rollcall-${id}`, 0, 1)).length > 0);

  it('unseats a player with no socket and no request for five minutes, and a match does not', async () => {
    const [gone, listening, polling, ...playing] = await registerMany(node, 5);
    const lobby = await gather([gone, listening, polling]);
    const match = await startMatch(playing, { turnSeconds: 3600 });
    await connect(listening);

    await stayUpFor(AWAY_MS - MINUTE, node);
    await polling.ask('{ me { id } }');
    expect(await seated(lobby)).toHaveLength(3);
    await stayUpFor(MINUTE + 2000, node);

    await until(async () => (await seated(lobby)).length < 3);
    expect(await seated(lobby)).toEqual([listening.id, polling.id]);
    expect((await read(lobby)).host.id).toBe(listening.id);
    expect((await readMatch(stranger(node), match.id, 'lobby { seats { index } }')).lobby.seats).toHaveLength(2);

    await playing[0].ask(RESIGN, { id: match.id });
    await until(async () => (await read({ id: match.lobby })).status === 'OPEN');
    await stayUpFor(AWAY_MS + 2000, node);
    await until(async () => (await read({ id: match.lobby })).status === 'CLOSED');
    await until(async () => (await seated(lobby)).length < 2);
    expect(await seated(lobby)).toEqual([listening.id]);
  });

  it('does not count the time for which the service was down', async () => {
    const [ann] = await registerMany(node, 1);
    const lobby = await gather([ann]);

    node.clock.advance(2 * AWAY_MS);
    await rollCalled(lobby);
    expect(await seated(lobby)).toEqual([ann.id]);

    await stayUpFor(AWAY_MS + 2000, node);
    await until(async () => (await read(lobby)).status === 'CLOSED');
    expect(await seated(lobby)).toEqual([]);
    expect(node.logs.filter(({ level }) => level !== 'info')).toEqual([]);
  });
});
