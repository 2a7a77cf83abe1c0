import { crawler, DIRECTIONS, refusalOf } from '@rollbook/crawler';
import { commitmentOf, localSecret, publicDice } from 'rollbook/engine';
import { ACT, readMatch, register, startNode } from '@rollbook/harness';
import { sql } from 'kysely';
import { beginNextDay, START_DAILY, START_SOLO } from './solo.fixture';

let node;
beforeAll(async () => {
  node = await startNode();
});

describe('a bad Crawler action', () => {
  /** In this world, a barbarian's bot soon stands before a vendor with a full pack and little gold. */
  const SECRET = localSecret('market day 2108');
  const PLACES = [0, 1, 2];
  const PROBES = [
    { type: 'EndTurn' },
    ...PLACES.map((slot) => ({ type: 'SwapWeapon', slot })),
    ...DIRECTIONS.flatMap((direction) => [
      { type: 'Step', direction },
      { type: 'Attack', direction },
      ...PLACES.map((shelf) => ({ type: 'BuyWeapon', direction, shelf })),
    ]),
  ];

  it('is refused with its reason, and stores nothing', async () => {
    const [day, commitment] = [beginNextDay(node), commitmentOf(SECRET)];
    await sql`insert into match_secrets values (${commitment}, ${SECRET})`.execute(node.store.sql);
    await sql`insert into daily_secrets values ('crawler', ${day}, ${commitment})`.execute(node.store.sql);
    const player = await register(node);
    const { id } = await player.ask(START_DAILY, { game: 'crawler', options: { class: 'BARBARIAN' } });
    const unseen = new Set([
      'WALL',
      'TOO_FEW_POINTS',
      'STATS_TOO_LOW',
      'TOO_LITTLE_GOLD',
      'PACK_FULL',
      'NO_ACTION_YET',
    ]);

    for (let actions = 0; actions < 100 && unseen.size > 0; actions++) {
      const before = await readMatch(player, id, 'version view');
      for (const action of PROBES) {
        const { reason, message } = refusalOf(before.view, action) ?? {};
        if (!unseen.delete(reason)) continue;
        expect(await player.fail(ACT, { id, action })).toMatchObject({ code: 'REFUSED', reason, message });
        expect(await readMatch(player, id, 'version view')).toEqual(before);
      }
      await player.ask(ACT, { id, action: crawler.bot(before.view, publicDice('bot', before.version), 0) });
    }
    expect([...unseen]).toEqual([]);
  });
});

describe('a bad Platformer batch', () => {
  const batch = (fromTick, ticks) => ({ type: 'PlayInputs', fromTick, inputs: [{ keys: ['LEFT'], ticks }] });
  let player, id;
  beforeAll(async () => {
    player = await register(node);
    ({ id } = await player.ask(START_SOLO, { game: 'platformer' }));
    node.clock.advance(1000);
    await player.ask(ACT, { id, action: batch(0, 10) });
  });

  async function expectRefusal(action, error) {
    const before = await readMatch(player, id, 'version view');
    expect(await player.fail(ACT, { id, action })).toMatchObject(error);
    expect(await readMatch(player, id, 'version view')).toEqual(before);
  }

  it.each([
    ['overlaps', batch(9, 5), { reason: 'BATCH_OVERLAPS' }],
    ['leaves a gap', batch(11, 5), { reason: 'BATCH_LEAVES_GAP' }],
    ['is too long', batch(10, 151), { reason: 'BATCH_TOO_LONG' }],
    ['names a score', { ...batch(10, 5), score: 1000 }, { code: 'BAD_USER_INPUT' }],
    ['is an event', { type: 'PlayerQuit', score: 1000 }, { code: 'BAD_USER_INPUT' }],
  ])('that %s is refused', (_, action, error) => expectRefusal(action, error));

  it('that runs ahead of the clock is refused, and is taken once its time has passed', async () => {
    const stopped = node.clock.now();
    node.clock.now = () => stopped + 5000;
    await player.ask(ACT, { id, action: batch(10, 140) });
    const { tick } = (await readMatch(player, id, 'view')).view;

    await expectRefusal(batch(tick, 150), { reason: 'AHEAD_OF_CLOCK' });

    node.clock.now = () => stopped + 10_000;
    await player.ask(ACT, { id, action: batch(tick, 150) });
    expect((await readMatch(player, id, 'view')).view.tick).toBeGreaterThan(tick);
  });
});
