import { ACT, describeWith, postgres, queryOnce, readMatch, startNode, until } from '@rollbook/harness';
import { publicDice, range, sum } from 'rollbook/engine';
import { Lives } from '../characters/lives';
import { breachesOf, BUY, customer, LIST, WITHDRAW } from './market.fixture';
import dungeonServer from '../../server';

const TRADERS = 12;
const STEPS = 50;
const DOOMED = 4;
const PROJECTIONS = dungeonServer.projections;
const TABLES = ['characters', 'runs', 'listings', 'coin_ledger', 'items', 'item_moves'];

describeWith(['PostgreSQL'], 'many characters that trade, fight and die at once, on two nodes', () => {
  const listed = [];
  const audits = [];
  let nodes, traders;
  const select = (text) => queryOnce(nodes[0].env.DATABASE_URL, text);

  /** Any refusal is fair, since the others keep changing the market. Any other error is not. */
  async function attempt(player, mutation, variables) {
    const { data, errors } = await player.send(mutation, variables);
    if (errors && errors[0].extensions.code !== 'REFUSED') throw new Error(JSON.stringify(errors));
    return data && Object.values(data)[0];
  }

  async function step({ id }, player, dice, doomed) {
    const { view, suggestedAction } = await readMatch(player, id, 'view suggestedAction');
    if (view.status !== 'ALIVE') return false;
    const { backpack, listings } = view.character;
    const oneOf = (things) => things[dice.between(0, things.length - 1)];
    const roll = dice.roll(10);
    if (view.marketOpen && roll <= 3 && backpack.length > 0) {
      const listing = await attempt(player, LIST, { id, item: oneOf(backpack).id, price: dice.between(0, 30) });
      if (listing) listed.push(listing.id);
    } else if (view.marketOpen && roll <= 6 && listed.length > 0) {
      await attempt(player, BUY, { id, listing: oneOf(listed.slice(-6)) });
    } else if (view.marketOpen && roll === 7 && listings.length > 0) {
      await attempt(player, WITHDRAW, { listing: oneOf(listings).id });
    } else await attempt(player, ACT, { id, action: doomed && view.run ? { type: 'Search' } : suggestedAction });
    return true;
  }

  async function live(trader, index) {
    const doors = nodes.map((node) => trader.player.at(node));
    const doomed = index < DOOMED;
    for (let turn = 0; doomed || turn < STEPS; turn++) {
      if (!(await step(trader, doors[(index + turn) % 2], publicDice('bank', index, turn), doomed))) return;
    }
  }

  beforeAll(async () => {
    const first = await startNode(await postgres.create());
    nodes = [first, await startNode(first.env)];
    traders = await Promise.all(range(TRADERS).map(() => customer(first, 100)));

    let busy = true;
    const living = Promise.all(traders.map(live)).finally(() => (busy = false));
    // It waits for no read model, so it sees them wherever they happen to be.
    const unawaited = { projections: [], checks: dungeonServer.checks };
    const auditing = async () => {
      while (busy) audits.push(await breachesOf(nodes[audits.length % 2], unawaited));
    };
    await Promise.all([living, auditing()]);
    await until(() =>
      first.store
        .read(...PROJECTIONS)
        .catch(() => false)
        .then(Boolean),
    );
  });

  it('has had all of it happen', async () => {
    const kinds = await select('select kind as name from coin_ledger union select status from listings');
    expect(kinds.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['LOOT', 'PURCHASE', 'SALE', 'FORFEIT', 'SOLD', 'WITHDRAWN']),
    );
    expect((await select(`select from characters where status = 'DEAD'`)).length).toBeGreaterThanOrEqual(DOOMED);
    expect(nodes.flatMap(({ logs }) => logs).filter(({ level }) => level === 'error')).toEqual([]);
  });

  it('showed coins that add up, and each item in one place, on every read', () => {
    expect(audits.length).toBeGreaterThan(5);
    expect(audits.flat()).toEqual([]);
  });

  it('ends with read models that agree with every folded life', async () => {
    const states = await Promise.all(traders.map(async ({ id }) => (await nodes[1].app.get(Lives).find(id)).state));
    const held = states.flatMap(({ character, run }, index) => {
      const rooms = run?.visited.filter(Boolean) ?? [];
      const places = {
        BACKPACK: character.backpack,
        IN_EFFECT: character.inEffect,
        MARKET: character.listings.map(({ item }) => item),
        FLOOR: rooms.flatMap(({ items }) => items),
        HIDDEN: rooms.flatMap(({ hiddenItems }) => hiddenItems),
      };
      return Object.entries(places).flatMap(([place, items]) =>
        items.map(({ id }) => `${id} ${traders[index].id} ${place}`),
      );
    });
    const items = await select(`select concat_ws(' ', id, character, place) as line from items where place <> 'GONE'`);
    expect(items.map(({ line }) => line).sort()).toEqual(held.sort());

    const [{ made }] = await select('select sum(amount)::int as made from coin_ledger where listing is null');
    expect(sum(states.map(({ character }) => character.coins))).toBe(made);
    const purses = await select('select id, coins::int from characters');
    expect(new Map(purses.map(({ id, coins }) => [id, coins]))).toEqual(
      new Map(traders.map(({ id }, index) => [id, states[index].character.coins])),
    );
  });

  it('marks as revealed just the items that a spectator could learn of', async () => {
    const histories = traders.map(({ id, player }) => readMatch(player, id, 'events(first: 10000) { data }'));
    const told = JSON.stringify(await Promise.all(histories));
    const items = await select('select id, revealed from items');

    expect(items.some(({ revealed }) => !revealed)).toBe(true);
    expect(items.filter(({ id, revealed }) => told.includes(id) !== revealed)).toEqual([]);
  });

  it('has the same rows after a rebuild', async () => {
    const dump = () => Promise.all(TABLES.map((table) => select(`select t::text from ${table} t order by 1`)));
    const before = await dump();
    const { projections } = nodes[0].store;

    for (const projection of PROJECTIONS) await projections.rebuild(projection);
    await until(async () => (await projections.statuses()).every(({ rebuilding }) => rebuilding === null));

    expect(await dump()).toEqual(before);
  });
});
