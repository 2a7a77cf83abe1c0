import { createHash } from 'node:crypto';
import { catalog } from '@rollbook/catalog';
import { verifyRecord } from 'rollbook/engine';
import { ALL_WAYS, describeEach, eventsOf, gather, playOn, readMatch, registerMany } from '@rollbook/harness';
import { RESIGN, SET_READY, startMatch, startNode, stranger, until } from '@rollbook/harness';

const UPDATES = `subscription ($id: ID!, $after: Int) {
  matchUpdated(id: $id, after: $after) { events { version type data } match { version view } }
}`;

describeEach(ALL_WAYS, 'a whole match of Conquest', (way) => {
  let node, players;
  beforeAll(async () => {
    node = await startNode(await way.create());
    players = await registerMany(node, 4);
  });

  // How events are stored does not depend on the seats, so each way takes one of the three sizes.
  const seats = 2 + ALL_WAYS.indexOf(way);

  it(`is played to its end by ${seats} players, each hearing every event once, and verifies`, async () => {
    const seated = players.slice(0, seats);
    const lobby = await gather(seated);
    let ready;
    for (const [seat, player] of seated.entries())
      ready = await player.ask(SET_READY, { id: lobby.id, entropy: `of ${seat}` });
    const { id } = ready.match;
    const listeners = [...seated, stranger(node)];
    const heard = listeners.map((listener) => listener.subscribe(UPDATES, { id, after: 0 }));

    const end = await playOn(seated, id);

    expect(end.status).toBe('FINISHED');
    expect(end.outcome.winners.length).toBeGreaterThan(0);
    for (const [index, { values, errors }] of heard.entries()) {
      await until(() => errors.length > 0 || values.at(-1)?.match.version === end.version);
      expect(errors).toEqual([]);
      expect(values.flatMap(({ events }) => events)).toEqual(await eventsOf(listeners[index], id));
      expect(values.map(({ match }) => match.version)).toEqual(values.map(({ events }) => events.at(-1).version));
    }
    const { record, secret } = await readMatch(stranger(node), id, 'record secret');
    expect(createHash('sha256').update(Buffer.from(secret, 'hex')).digest('hex')).toBe(lobby.commitment);
    const verified = verifyRecord(catalog, record, lobby.commitment).match;
    expect(verified.version).toBe(end.version);
    expect(verified.terms.entropy).toHaveLength(seats);
    expect(node.logs.filter(({ level }) => level !== 'info')).toEqual([]);
  });

  it('goes on after a restart, from just where it was', async () => {
    const seated = players.slice(0, 2);
    const { id } = await startMatch(seated);
    await playOn(seated, id, ({ version }) => version > 40);
    const before = await readMatch(seated[0], id, 'version view toAct deadline legalActions');

    await node.stop();
    node = await startNode(node.env);
    const back = seated.map((player) => player.at(node));

    expect(await readMatch(back[0], id, 'version view toAct deadline legalActions')).toEqual(before);
    await playOn(back, id, ({ version }) => version > before.version + 40);
    await back[0].ask(RESIGN, { id });
    const { record } = await readMatch(back[0], id, 'record');
    expect(verifyRecord(catalog, record).match.status).toBe('FINISHED');
  });
});
