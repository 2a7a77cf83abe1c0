import { LocalMatch } from 'rollbook/engine';
import crawler from '../../game';
import { ALONE, Attack, BLOW, drawn, EndTurn, FACING_ORC, HIGH, inRoom } from '../scenes.fixture';
import { stateIn, typesOf, viewOf, weapon } from '../scenes.fixture';

const kill = (changes) => inRoom(FACING_ORC, { monster: { hp: 1 }, ...changes }).when(Attack('EAST'), HIGH);
const outcomeOf = ({ state }) => crawler.outcome(state);

describe('the match', () => {
  it('is lost at 0 HP', () => {
    const struck = (hp) => inRoom(FACING_ORC, { acted: true, player: { hp } }).when(EndTurn);
    expect(outcomeOf(struck(BLOW + 1))).toBeNull();
    expect(outcomeOf(struck(BLOW))).toMatchObject({ reason: 'DEATH', winners: [] });
    expect(struck(1).state.player.hp).toBe(0);
    expect(crawler.toAct(struck(1).state)).toEqual([]);
  });

  it('is won at player level 100', () => {
    const about = (level) => ({ player: { level, xp: 150 * level - 1, xpNeeded: 150 * level } });
    expect(outcomeOf(kill(about(98)))).toBeNull();
    expect(outcomeOf(kill(about(99)))).toMatchObject({ reason: 'LEVEL_VICTORY', winners: [0] });
  });

  it('is won with 100,000 gold', () => {
    expect(outcomeOf(kill({ player: { gold: 100_000 - 44 } }))).toBeNull();
    expect(outcomeOf(kill({ player: { gold: 100_000 - 43 } }))).toMatchObject({ reason: 'GOLD_VICTORY', winners: [0] });
  });

  it('can be won by a sale', () => {
    const shop = drawn`
      ####
      #@$#
      ####`;
    const seller = inRoom(shop, { options: { victoryGold: 18 }, player: { pack: [weapon('MACE')] } });
    expect(outcomeOf(seller.when({ type: 'SellWeapon', direction: 'EAST', slot: 0 })).reason).toBe('GOLD_VICTORY');
  });

  it('is over before the monsters act, when the last point wins it', () => {
    const scene = kill({ options: { victoryLevel: 2 }, points: 4, player: { xp: 149 } });
    expect(typesOf(scene)).toEqual(['MonsterHit', 'MonsterSlain', 'LevelledUp']);
    expect(outcomeOf(scene).reason).toBe('LEVEL_VICTORY');
  });
});

describe('the options', () => {
  it.each([
    { victoryLevel: 101 },
    { victoryLevel: 1 },
    { victoryGold: 100_001 },
    { victoryGold: 0 },
    { klass: 'THIEF' },
  ])('refuse %j', (options) => expect(crawler.schemas.options.safeParse(options).success).toBe(false));

  it.each([
    [{}, true],
    [{ class: 'THIEF' }, true],
    [{ victoryLevel: 99 }, false],
    [{ victoryGold: 99_999 }, false],
  ])('%j are ranked: %s', (options, ranked) => {
    expect(crawler.ranked(crawler.schemas.options.parse(options))).toBe(ranked);
  });
});

describe('the score', () => {
  const scoreOf = (player, turn = 1) => viewOf(stateIn(ALONE, { player, turn })).score;

  it('is the share of the nearer victory, out of 100,000', () => {
    expect(scoreOf({ gold: 12_345 })).toBe(12_345);
    expect(scoreOf({ gold: 12_345, level: 45, xp: 0 })).toBe(20_000);
  });

  it('puts a quick victory above a slow one, and any victory above any defeat', () => {
    expect(scoreOf({ level: 100 }, 2000)).toBe(198_000);
    expect(scoreOf({ gold: 100_000 }, 500_000)).toBe(100_000);
    expect(scoreOf({ hp: 0, gold: 99_999, level: 99, xp: 150 * 99 - 1 })).toBe(99_999);
  });

  it('is kept by a player who resigns', () => {
    const local = new LocalMatch(crawler, { seed: 'resigning' });
    for (let actions = 0; actions < 150; actions++) local.act(0, crawler.bot(viewOf(local.match.state)));
    const { score } = viewOf(local.match.state);
    local.send({ type: 'Resign', seat: 0 });
    expect(score).toBeGreaterThan(0);
    expect(local.match.outcome).toEqual({ reason: 'RESIGNATION', winners: [], ranks: [1], scores: [score] });
  });
});
