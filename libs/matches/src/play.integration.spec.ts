import { createHash } from 'node:crypto';
import { catalog } from '@rollbook/catalog';
import { verifyRecord } from 'rollbook/engine';
import { describeEach, embedded, eventsOf, gather, playOn, postgres, readMatch, registerMany } from '@rollbook/harness';
import { RESIGN, SET_READY, startMatch, startNode, stranger, until } from '@rollbook/harness';

const UPDATES = `subscription ($id: ID!, $after: Int) {
  matchUpdated(id: $id, after: $after) { events { version type data } match { version view } }
}`;

/** Follows a match as each of the visitors. What it returns checks that each has heard every event once, up to a version. */
function follow(listeners, id) {
  const heard = listeners.map((listener) => listener.subscribe(UPDATES, { id, after: 0 }));
  return async (version) => {
    for (const [index, { values, errors }] of heard.entries()) {
      await until(() => errors.length > 0 || values.at(-1)?.match.version === version);
      expect(errors).toEqual([]);
      expect(values.flatMap(({ events }) => events)).toEqual(await eventsOf(listeners[index], id));
      expect(values.map(({ match }) => match.version)).toEqual(values.map(({ events }) => events.at(-1).version));
    }
  };
}

it('a whole match of Conquest is played to its end, heard by all, and verifies', async () => {
  const node = await startNode();
  const players = await registerMany(node, 2);
  const lobby = await gather(players);
  let ready;
  for (const [seat, player] of players.entries())
    ready = await player.ask(SET_READY, { id: lobby.id, entropy: `of ${seat}` });
  const { id } = ready.match;
  const expectAllHeard = follow([...players, stranger(node)], id);

  const end = await playOn(players, id);

  expect(end.status).toBe('FINISHED');
  expect(end.outcome.winners.length).toBeGreaterThan(0);
  await expectAllHeard(end.version);
  const { record, secret } = await readMatch(stranger(node), id, 'record secret');
  expect(createHash('sha256').update(Buffer.from(secret, 'hex')).digest('hex')).toBe(lobby.commitment);
  const verified = verifyRecord(catalog, record, lobby.commitment).match;
  expect(verified.version).toBe(end.version);
  expect(verified.terms.entropy).toHaveLength(2);
  expect(node.logs.filter(({ level }) => level !== 'info')).toEqual([]);
  await node.stop();
});

// Redis holds nothing of a match.
describeEach([embedded, postgres], 'a match of four', (way) => {
  it('is heard by all, and goes on after a restart from just where it was', async () => {
    const first = await startNode(await way.create());
    const players = await registerMany(first, 4);
    const { id } = await startMatch(players);
    const expectAllHeard = follow([...players, stranger(first)], id);
    await expectAllHeard((await playOn(players, id, ({ version }) => version > 60)).version);
    const before = await readMatch(players[0], id, 'version view toAct deadline legalActions');
    expect(first.logs.filter(({ level }) => level !== 'info')).toEqual([]);

    await first.stop();
    const second = await startNode(first.env);
    const back = players.map((player) => player.at(second));

    expect(await readMatch(back[0], id, 'version view toAct deadline legalActions')).toEqual(before);
    await playOn(back, id, ({ version }) => version > before.version + 40);
    // Some may be out already.
    for (const player of back.slice(1)) await player.send(RESIGN, { id });
    const { record } = await readMatch(back[0], id, 'record');
    expect(verifyRecord(catalog, record).match.status).toBe('FINISHED');
    await second.stop();
  });
});
