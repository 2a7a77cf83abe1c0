import { ACT, readMatch, register, RESIGN, startNode, stranger } from '@rollbook/harness';
import { act, allPages, breachesOf, champion, emptyBackpack, giveCoins, giveItem } from './characters.fixture';
import { newcomer, PAGE_INFO, readCharacter, searchToDeath, winRun } from './characters.fixture';
import dungeonServer from '../../server';

const listOf = (field, fields) => `query ($after: String, $account: ID) {
  ${field}(first: 1, after: $after, account: $account) { nodes { ${fields} } ${PAGE_INFO} }
}`;

describe("characters' read models", () => {
  let node, visitor, veteran, junior, first, second;
  beforeAll(async () => {
    node = await startNode();
    visitor = stranger(node);
    [veteran, junior] = [await champion(node, 'Veteran'), await champion(node, 'Junior')];
    [second, first] = [await newcomer(node, 'Second'), await newcomer(node, 'First')];
    for (const winner of [veteran, veteran, junior]) await winRun(node, winner);
    await act(veteran, { type: 'StartRun' });
    await junior.player.ask(RESIGN, { id: junior.id });
    await giveCoins(node, first, 9);
    for (const victim of [first, second]) await searchToDeath(victim);
  });

  it('name the character, not its account, in the log, the picture and the record', async () => {
    const { text, events, record } = await readMatch(visitor, junior.id, 'text events { text } record');

    expect(text).toMatch(/^Junior has retired/);
    expect(events.map((event) => event.text)).toContainEqual(expect.stringMatching(/^Junior started run 1/));
    const [header, ...lines] = record.split('\n');
    expect(JSON.parse(header).players).toEqual(['Junior']);
    expect(lines.join()).not.toContain('Junior');
  });

  it('say where each bonus comes from', async () => {
    const character = await newcomer(node);
    await emptyBackpack(character);
    await act(character, { type: 'StartRun' });
    await act(character, { type: 'Use', item: (await giveItem(node, character, 'PAST_PAPER')).id });
    await act(character, { type: 'Equip', item: (await giveItem(node, character, 'LAB_COAT')).id });
    await giveItem(node, character, 'HEADSET');

    const fields = 'sheet { base { att def per hp } att def per maxHp damage sources { because item { type } } }';
    const { base, sources, ...values } = (await readCharacter(visitor, character.id, fields)).sheet;

    expect(sources.map(({ because, item }) => `${because} ${item.type}`)).toEqual([
      'EQUIPPED LAB_COAT',
      'CARRIED HEADSET',
      'USED PAST_PAPER',
    ]);
    expect(values).toEqual({ att: base.att + 3, def: base.def + 3, per: base.per + 4, maxHp: base.hp + 1, damage: 1 });
  });

  it('list runs newest first, and their gains add up to what the character has', async () => {
    const query = `query ($id: ID!, $after: String) {
      character(id: $id) { runs(first: 2, after: $after) { nodes { number result xpWon coinsWon } ${PAGE_INFO} } }
    }`;
    const [open, two, one] = await allPages(visitor, query, { id: veteran.id }, ({ runs }) => runs);

    expect(open).toEqual({ number: 3, result: null, xpWon: null, coinsWon: null });
    expect([two, one]).toMatchObject([2, 1].map((number) => ({ number, result: 'FINISHED' })));
    expect(await readCharacter(visitor, veteran.id, 'xp coins runsFinished')).toEqual({
      xp: one.xpWon + two.xpWon,
      coins: one.coinsWon + two.coinsWon,
      runsFinished: 2,
    });
  });

  it('rank the hall of fame by XP, the retired included, and agree with each life', async () => {
    const fields = 'id name status xp coins runsFinished createdAt endedAt';
    const lives = await Promise.all([veteran, junior].map(({ id }) => readCharacter(visitor, id, fields)));
    const hall = await allPages(visitor, listOf('hallOfFame', fields));

    expect(hall).toEqual(lives.toSorted((one, other) => other.xp - one.xp));
    expect(await visitor.ask('{ hallOfFame(alive: false) { nodes { name } } }')).toEqual({
      nodes: [{ name: 'Junior' }],
    });
  });

  it('bury the dead, latest first, with the cause', async () => {
    const query = listOf('graveyard', 'name coins backpack { id } death { cause enemy run room epitaph }');
    const death = { cause: 'SEARCH', enemy: null, run: 1, room: 0, epitaph: expect.stringContaining('search') };
    const grave = (name) => ({ name, coins: 0, backpack: [], death });

    expect(await allPages(visitor, query)).toEqual([grave('Second'), grave('First')]);
    expect(await allPages(visitor, query, { account: first.player.id })).toEqual([grave('First')]);
    expect(await allPages(visitor, query, { account: 'no\0one' })).toEqual([]);
    expect((await readCharacter(visitor, first.id, 'runs { nodes { result xpWon } }')).runs.nodes).toEqual([
      { result: 'DIED', xpWon: 0 },
    ]);
  });

  it("refuse another list's cursor", async () => {
    const { pageInfo } = await visitor.ask(listOf('graveyard', 'id'));
    const error = await visitor.fail(listOf('hallOfFame', 'id'), { after: pageInfo.endCursor });
    expect(error).toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  it('answer for a hidden item or passage just as for an absent one, and let only the owner act', async () => {
    const { id, player } = await newcomer(node);
    await act({ id, player }, { type: 'StartRun' });
    const stored = await node.store.log.stream(`match-${id}`, 0, 100);
    const { hiddenItems } = stored.find(({ type }) => type === 'dungeon.RoomDiscovered').data;
    const { passages } = stored.find(({ type }) => type === 'dungeon.RunStarted').data.layout;
    const refusal = (action) => player.fail(ACT, { id, action });

    const noItem = await refusal({ type: 'PickUp', item: 'absent' });
    const noPassage = await refusal({ type: 'Move', to: 99 });
    expect([noItem.reason, noPassage.reason]).toEqual(['NO_SUCH_ITEM', 'NO_SUCH_PASSAGE']);
    const shown = JSON.stringify(await readMatch(visitor, id, 'view text events { data text }'));
    for (const item of hiddenItems) {
      expect(await refusal({ type: 'PickUp', item: item.id })).toEqual(noItem);
      expect(shown).not.toContain(item.id);
    }
    for (const { high } of passages.filter(({ low, hidden }) => low === 0 && hidden)) {
      expect(await refusal({ type: 'Move', to: high })).toEqual(noPassage);
    }
    const intruder = await register(node);
    expect(await intruder.fail(ACT, { id, action: { type: 'Search' } })).toMatchObject({ code: 'FORBIDDEN' });
  });

  it('pass their check, which finds a coin too many and a rich corpse', async () => {
    const breaches = (damage?) => breachesOf(node, dungeonServer, damage);
    expect(await breaches()).toEqual([]);
    expect(await breaches(`update characters set coins = coins + 1 where id = '${veteran.id}'`)).toEqual([
      expect.stringMatching(/^Characters hold \d+ coins, but the log accounts for \d+\.$/),
    ]);
    expect(await breaches(`update characters set coins = 5 where id = '${first.id}'`)).toContain(
      `The character ${first.id} is dead and has 5 coins.`,
    );
  });
});
