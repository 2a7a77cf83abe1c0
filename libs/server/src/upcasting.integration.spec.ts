import { streamKind, Streams, THE_SERVER } from '@rollbook/event-store';
import { afterThisFile, quickestWay } from '@rollbook/harness';
import { scoresFeature } from '@rollbook/scores';
import { sql } from 'kysely';
import { z } from 'zod';
import { createLogger } from './logger';
import { readSettings } from './settings';
import { openStorage } from './storage';

const tipsWith = (fields) =>
  streamKind('tips', z.object({ type: z.literal('Tipped'), ...fields }), (jar, { cents = 0 }) => (jar ?? 0) + cents);
const tip = (streams, id, fields) =>
  streams.change(THE_SERVER, id, null, (jar) => jar.add({ type: 'Tipped', ...fields }));

const tipTotals = {
  name: 'tip_totals',
  version: 1,
  types: ['Tipped'],
  tables: 'create table tip_totals (stream text, cents int)',
  async apply(db, events) {
    for (const { stream, data } of events)
      await sql`insert into tip_totals values (${stream}, ${data.cents})`.execute(db);
  },
};

function toCents({ dollars }) {
  if (dollars < 0) throw new Error('A tip is never negative.');
  return { cents: dollars * 100 };
}

describe("a feature's upcaster", () => {
  let store, tips;
  beforeAll(async () => {
    const settings = readSettings(await quickestWay.create());
    const plan = { settings, games: [], logger: createLogger('silent'), code: 'test' };
    const older = await openStorage(plan);
    const inDollars = new Streams(older.store, tipsWith({ dollars: z.number() }));
    await tip(inDollars, 'old', { dollars: 2 });
    await tip(inDollars, 'bad', { dollars: -1 });
    await older.close();

    const { upcasters, projections } = scoresFeature;
    Object.assign(scoresFeature, { upcasters: { Tipped: [toCents] }, projections: [tipTotals] });
    const newer = await openStorage(plan).finally(() => Object.assign(scoresFeature, { upcasters, projections }));
    afterThisFile(() => newer.close());
    ({ store } = newer);
    store.projections.run(store.tail);
    // With this default, an event that was not upcast would still fit.
    tips = new Streams(store, tipsWith({ cents: z.number().default(0) }));
    await tip(tips, 'old', { cents: 5 });
  });

  it('is applied for deciders', async () => {
    let seen;
    await new Streams(store, tips.kind).change(THE_SERVER, 'old', null, (jar) => void (seen = jar.state));
    expect(seen).toBe(205);
  });

  it('is applied for followers', async () => {
    const following = store.follow({ stream: 'tips-old', after: 0, signal: new AbortController().signal });
    const { value: events } = await following.next();
    await following.return();
    expect(events.map(({ data }) => data)).toEqual([{ cents: 200 }, { cents: 5 }]);
  });

  it('is applied for projections', async () => {
    const { rows } = await sql`select cents from tip_totals where stream = 'tips-old' order by cents`.execute(
      await store.read(tipTotals),
    );
    expect(rows).toEqual([{ cents: 5 }, { cents: 200 }]);
  });

  it('leaves old events as they are stored, and marks new ones with their version', async () => {
    const { rows } =
      await sql`select schema_version, data from events where stream = 'tips-old' order by version`.execute(store.sql);
    expect(rows).toEqual([
      { schema_version: 1, data: { dollars: 2 } },
      { schema_version: 2, data: { cents: 5 } },
    ]);
  });

  it('fails the stream of an event on which it throws, which would otherwise be misread', async () => {
    await expect(tips.load('bad')).rejects.toThrow('A tip is never negative.');
  });
});
