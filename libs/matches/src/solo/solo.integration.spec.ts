import { catalog } from '@rollbook/catalog';
import { hashText, verifyRecord } from 'rollbook/engine';
import { ACT, readMatch, register, RESIGN, startNode, stranger } from '@rollbook/harness';
import { playSuggestions, START_SOLO } from './solo.fixture';

const NEXT_COMMITMENT = '{ me { nextCommitment } }';
const SAVED = '{ me { matches(status: ACTIVE) { nodes { id } } } }';

describe('a solo match', () => {
  let node, player;
  beforeAll(async () => {
    node = await startNode();
  });
  beforeEach(async () => {
    player = await register(node);
  });

  it('of Crawler is played to its end, under the commitment shown before it, and verifies', async () => {
    const { nextCommitment } = await player.ask(NEXT_COMMITMENT);
    const options = { class: 'BARBARIAN', victoryLevel: 2 };
    const { id, ...started } = await player.ask(START_SOLO, { game: 'crawler', options, entropy: 'my own' });
    expect(started).toMatchObject({ commitment: nextCommitment, seat: 0, deadline: null, daily: null, options });
    expect((await player.ask(NEXT_COMMITMENT)).nextCommitment).not.toBe(nextCommitment);

    await playSuggestions(node, player, id);

    const { record, outcome } = await readMatch(stranger(node), id, 'record outcome { reason scores }');
    const { match } = verifyRecord(catalog, record, nextCommitment);
    expect(['LEVEL_VICTORY', 'DEATH']).toContain(outcome.reason);
    expect(match.outcome).toMatchObject(outcome);
    expect(match.terms.entropy).toEqual([hashText('my own')]);
  });

  it('of Platformer goes through a door, scores what the server simulated, and verifies', async () => {
    const { id } = await player.ask(START_SOLO, { game: 'platformer' });
    const { view } = await playSuggestions(node, player, id, ({ deepestLevel }) => deepestLevel === 1);
    await player.ask(RESIGN, { id });

    const { record, outcome } = await readMatch(stranger(node), id, 'record outcome { reason scores }');
    expect(view.hero.xp).toBeGreaterThan(0);
    expect(outcome).toEqual({ reason: 'RESIGNATION', scores: [view.hero.xp] });
    expect(verifyRecord(catalog, record).match.state.deepestLevel).toBe(1);
  });

  it('is started once by a command that is sent twice, and two started at once get two secrets', async () => {
    const start = (commandId) => player.ask(START_SOLO, { game: 'crawler', commandId });
    const [first, again, other] = await Promise.all([start('one'), start('one'), start('two')]);

    expect(again.id).toBe(first.id);
    expect(other.commitment).not.toBe(first.commitment);
    expect((await player.ask(SAVED)).matches.nodes).toHaveLength(2);
  });

  it("is its player's alone to play", async () => {
    const { id, suggestedAction } = await player.ask(START_SOLO, { game: 'crawler' });
    const other = await register(node);

    expect(await other.fail(ACT, { id, action: suggestedAction })).toMatchObject({ code: 'FORBIDDEN' });
    expect(await stranger(node).fail(START_SOLO, { game: 'crawler' })).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  it.each([
    [{ game: 'chess' }, { code: 'NOT_FOUND' }],
    [{ game: 'conquest' }, { reason: 'NOT_A_SOLO_GAME' }],
    [{ game: 'dungeon' }, { reason: 'NOT_STARTED_DIRECTLY' }],
    [{ game: 'crawler', options: { class: 'WIZARD' } }, { code: 'BAD_USER_INPUT' }],
    [{ game: 'platformer', options: { score: 99 } }, { code: 'BAD_USER_INPUT' }],
    [{ game: 'crawler', entropy: 'x'.repeat(1025) }, { code: 'BAD_USER_INPUT' }],
  ])('is not started by bad form %#, and the commitment is kept', async (form, error) => {
    const before = await player.ask(NEXT_COMMITMENT);

    expect(await player.fail(START_SOLO, form)).toMatchObject(error);
    expect(await player.ask(NEXT_COMMITMENT)).toEqual(before);
    expect((await player.ask(SAVED)).matches.nodes).toEqual([]);
  });

  it('is listed as saved until it ends, and is resumed after a restart', async () => {
    const saved = await player.ask(START_SOLO, { game: 'platformer' });
    const ended = await player.ask(START_SOLO, { game: 'crawler' });
    await player.ask(RESIGN, { id: ended.id });
    const { view } = await playSuggestions(node, player, saved.id, ({ tick }) => tick > 60);

    await node.stop();
    node = await startNode(node.env, { clock: node.clock });
    const back = player.at(node);

    expect((await back.ask(SAVED)).matches.nodes).toEqual([{ id: saved.id }]);
    expect((await readMatch(back, saved.id, 'view')).view).toEqual(view);
    expect((await playSuggestions(node, back, saved.id, ({ tick }) => tick > view.tick)).status).toBe('ACTIVE');
  });
});
