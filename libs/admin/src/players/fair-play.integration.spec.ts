import { gather, logIn, readLobby, readMatch, registerMany, RESIGN, SET_READY } from '@rollbook/harness';
import { startMatch, startNode, stayUpFor, stranger, until } from '@rollbook/harness';
import { ratingsFeature } from '@rollbook/ratings';
import { scoresFeature } from '@rollbook/scores';
import { Accounts } from '@rollbook/accounts';
import { THE_SERVER } from '@rollbook/event-store';
import { auditOf, breachesOf, BUY, champion, customer, mutation, offer, winRun } from '../admin.fixture';

const QUEUE = 'mutation { joinQuickMatch(game: "conquest") { status } }';
const LEAVE_QUEUE = 'mutation { leaveQuickMatch(game: "conquest") { status } }';
const HOUR_MS = 3_600_000;

let node, admin;
beforeAll(async () => {
  node = await startNode();
  admin = await logIn(node);
});

const order = (name, { id }, more = {}) => admin.ask(mutation(name, { accountId: id, reason: 'Cheating.', ...more }));

async function beat(winner, loser, game = 'shelfie') {
  const { id } = await startMatch([winner, loser], { game, rated: true });
  await loser.ask(RESIGN, { id });
  return id;
}

async function enterBoards(player) {
  for (const start of ['startSolo', 'startDaily']) {
    await player.ask(RESIGN, await player.ask(`mutation { ${start}(game: "crawler") { id } }`));
  }
}

/** The ids on each board, with their ranks checked. */
async function boards() {
  const entries = 'nodes { rank account { id } }';
  const { data } = await stranger(node).send(`{
    leaderboard(game: "shelfie") { ${entries} }
    highScores(game: "crawler") { ${entries} }
    dailyChallenge(game: "crawler") { scores { ${entries} } }
  }`);
  return [data.leaderboard, data.highScores, data.dailyChallenge.scores].map(({ nodes }) =>
    nodes.map(({ rank, account }) => [rank, account.id]),
  );
}

describe('a banned or erased account', () => {
  it('is off every board until its ban is lifted or runs out', async () => {
    const [cheat, rival] = await registerMany(node, 2);
    await beat(cheat, rival);
    for (const player of [cheat, rival]) await enterBoards(player);
    const [both, alone] = [
      Array(3).fill([
        [1, cheat.id],
        [2, rival.id],
      ]),
      Array(3).fill([[1, rival.id]]),
    ];
    const ranksOf = (visitor, { id }) =>
      visitor.ask(`{ player(id: "${id}") { ratings { rank } highScore(game: "crawler") { rank } } }`);
    expect(await boards()).toEqual(both);

    await order('banAccount', cheat);
    expect(await boards()).toEqual(alone);
    expect(await ranksOf(rival, rival)).toEqual({ ratings: [{ rank: 1 }], highScore: { rank: 1 } });
    expect(await ranksOf(rival, cheat)).toEqual({ ratings: [], highScore: null });
    expect((await ranksOf(admin, cheat)).ratings).toEqual([{ rank: 1 }]);
    await order('liftBan', cheat);
    expect(await boards()).toEqual(both);

    await order('banAccount', cheat, { until: new Date(node.clock.now() + 60_000).toISOString() });
    await stayUpFor(60_000, node);
    expect(await boards()).toEqual(both);

    await order('eraseAccount', cheat);
    expect(await boards()).toEqual(alone);
    await order('eraseAccount', rival);
  });

  it('is out of the hall of fame and the market', async () => {
    const [seller, buyer] = [await champion(node), await customer(node, 10)];
    await winRun(node, seller);
    const listing = await offer(node, seller, 5);
    const onShow = async () =>
      Object.values((await buyer.player.send('{ hallOfFame { nodes { id } } market { nodes { id } } }')).data);

    await order('banAccount', seller.player, { until: new Date(node.clock.now() + HOUR_MS).toISOString() });
    expect(await onShow()).toEqual([{ nodes: [] }, { nodes: [] }]);
    expect((await buyer.player.fail(BUY, { id: buyer.id, listing: listing.id })).reason).toBe('LISTING_GONE');
    await order('liftBan', seller.player);
    expect(await onShow()).toEqual([{ nodes: [{ id: seller.id }] }, { nodes: [{ id: listing.id }] }]);
  });

  it.each(['banAccount', 'eraseAccount'])('loses its seats and its place in the queue at %s', async (action) => {
    const [cheat, guest, rival] = await registerMany(node, 3);
    const [alone, shared] = [await gather([cheat]), await gather([cheat, guest], { rated: true })];
    const playing = await startMatch([cheat, rival]);
    await cheat.ask(SET_READY, { id: shared.id });
    await cheat.ask(QUEUE);

    await order(action, cheat);

    expect((await readLobby(guest, alone.id)).status).toBe('CLOSED');
    expect(await readLobby(guest, shared.id)).toMatchObject({
      host: { id: guest.id },
      seats: [{ account: { id: guest.id } }],
    });
    expect((await node.store.log.stream(`ticket-${cheat.id}-conquest`, 0, 9)).at(-1).type).toBe('TicketLapsed');
    await rival.ask(RESIGN, { id: playing.id });
    await until(async () => (await readLobby(rival, playing.lobby)).status === 'OPEN');
    expect((await readLobby(rival, playing.lobby)).seats).toMatchObject([{ account: { id: rival.id } }]);
  });

  it('starts no match, and is soon unseated, when its node stopped just after the ban', async () => {
    const [cheat, rival] = await registerMany(node, 2);
    const [alone, shared] = [await gather([cheat]), await gather([cheat, rival], { rated: true })];
    await cheat.ask(SET_READY, { id: shared.id });
    await cheat.ask(QUEUE);

    await new Accounts(node.store).change(THE_SERVER, cheat.id, null, (account) =>
      account.add({ type: 'AccountBanned', reason: 'none', until: null }),
    );

    expect((await rival.ask(SET_READY, { id: shared.id })).match).toBeNull();
    expect(await rival.ask(QUEUE)).toEqual({ status: 'WAITING' });
    await rival.ask(LEAVE_QUEUE);
    await stayUpFor(5000, node);
    await until(async () => (await readLobby(rival, alone.id)).status === 'CLOSED');
  });
});

describe('striking out results', () => {
  const ratingOf = async ({ id }) =>
    (await admin.ask(`{ player(id: "${id}") { ratings { rating matches wins } } }`)).ratings;

  it('gives rivals back what they lost, takes nothing from one who won, and clears the boards', async () => {
    const [cheat, victim, newcomer, victor, other] = await registerMany(node, 5);
    await beat(victim, other);
    const before = await ratingOf(victim);
    const stolen = await beat(cheat, victim);
    await beat(cheat, victim);
    await beat(cheat, newcomer, 'conquest');
    await beat(victor, cheat);
    await enterBoards(cheat);
    const earned = await ratingOf(victor);
    expect((await victim.fail(mutation('strikeResults', { accountId: cheat.id, reason: 'Mine.' }))).code).toBe(
      'FORBIDDEN',
    );

    await order('strikeResults', cheat);
    await order('strikeResults', cheat);

    expect(await Promise.all([cheat, victim, newcomer, victor].map(ratingOf))).toEqual([[], before, [], earned]);
    expect(JSON.stringify(await boards())).not.toContain(cheat.id);
    expect((await readMatch(victim, stolen, 'ratingChanges { struck }')).ratingChanges).toEqual(
      Array(2).fill({ struck: true }),
    );
    expect((await auditOf(admin, `account-${cheat.id}`))[0]).toMatchObject({
      action: 'StrikeResults',
      reason: 'Cheating.',
    });

    await beat(cheat, newcomer);
    expect(await ratingOf(cheat)).toEqual([{ rating: 1658, matches: 1, wins: 1 }]);
  });

  it('reaches the matches that are still being played', async () => {
    const [cheat, victim] = await registerMany(node, 2);
    const { id } = await startMatch([cheat, victim], { game: 'shelfie', rated: true });
    const solo = await cheat.ask('mutation { startSolo(game: "crawler") { id } }');
    await order('strikeResults', cheat);
    await victim.ask(RESIGN, { id });
    await cheat.ask(RESIGN, solo);

    expect([await ratingOf(cheat), await ratingOf(victim)]).toEqual([[], []]);
    expect(JSON.stringify(await boards())).not.toContain(cheat.id);
  });

  it('leaves read models that pass their checks, and that a rebuild repeats', async () => {
    const before = await boards();
    for (const projection of [...ratingsFeature.projections, ...scoresFeature.projections]) {
      await node.store.projections.rebuild(projection);
    }
    await until(async () => (await node.store.projections.statuses()).every(({ rebuilding }) => rebuilding === null));
    expect(await boards()).toEqual(before);
    expect(await breachesOf(node, { projections: node.store.projections.all, checks: ratingsFeature.checks })).toEqual(
      [],
    );
  });
});
