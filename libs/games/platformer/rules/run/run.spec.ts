import { LocalMatch, publicDice, playOut } from 'rollbook/engine';
import { given } from 'rollbook/testing';
import platformer from '../../game';
import { batch, drawn, inputs, scene, withHero } from '../scene.fixture';
import { cellOf } from '../world/grid';

describe('a run', () => {
  it('starts in the bottom left corner of level 0 with 100 HP and 20 of 20 rounds', () => {
    const { hero, level } = new LocalMatch(platformer, { seed: 'start' }).match.state;
    expect(hero).toMatchObject({ hp: 100, rounds: 20, capacity: 20, xp: 0 });
    expect([level.number, cellOf(hero)]).toEqual([0, { column: 0, row: 20 }]);
  });

  it('has a view before its first event', () => {
    const blank = platformer.initial();
    expect(platformer.render(platformer.view(blank, 0), String)).toContain('Level 0');
  });

  it('ends at 0 HP with the XP as its score, and no winner', () => {
    const minefield = scene`
      @*.o.o.*
      ########
    `;
    const { events, state } = given(platformer, minefield).when(batch(0, 'RIGHT 20'), { now: 1000 });
    expect(drawn(state)[0]).toBe('.....X.*');
    expect(events).toMatchObject([{ inputs: inputs('RIGHT 9') }, { type: 'HeroDied', by: 'MINE', score: 1 }]);
    expect(platformer.outcome(state)).toEqual({ reason: 'DEATH', winners: [], ranks: [1], scores: [1] });
    expect(platformer.toAct(state)).toEqual([]);
  });

  it('keeps its score when the player quits', () => {
    const local = new LocalMatch(platformer, { seed: 'quit' });
    while (local.match.state.hero.xp < 2) local.act(0, platformer.bot(local.match.state, publicDice(), 0));
    const { xp } = local.match.state.hero;
    local.send({ type: 'Resign', seat: 0 });
    expect(local.match.outcome).toEqual({ reason: 'RESIGNATION', winners: [], ranks: [1], scores: [xp] });
    expect(local.act(0, batch(local.match.state.tick, 'LEFT 1')).reason).toBe('MATCH_OVER');
  });
});

describe('doors', () => {
  const hall = scene`
    G.*@.!.>..o
    ###########
  `;
  const through = given(platformer, hall).when(batch(0, 'LEFT 2, SHOOT 1, WAIT 3, RIGHT 30'), {
    now: 5000,
  });

  it('end the batch, and the ticks after them are neither stored nor charged', () => {
    expect(through.events).toMatchObject([
      { inputs: inputs('LEFT 2, SHOOT 1, WAIT 3, RIGHT 9') },
      { type: 'LevelEntered', number: 2, generated: { number: 2 } },
    ]);
    expect(through.when(batch(15, 'LEFT 135'), { now: 5000 }).refusal).toBeNull();
  });

  it('put the hero in the door back, shielded, and without the one-shot bonus', () => {
    expect(given(platformer, hall).when(batch(0, 'RIGHT 5'), { now: 5000 }).state.hero.oneShot).toBe(true);
    expect(cellOf(through.state.hero)).toEqual({ column: 0, row: 20 });
    expect(through.state.hero).toMatchObject({ oneShot: false, invulnerableTicks: 45, xp: 1, rounds: 19 });
  });

  it('lead back to a level as it was left, and forward again to the same one', () => {
    const back = through.when(batch(15, 'RIGHT 2, LEFT 9'), { now: 10_000 });
    expect(back.events[1]).toEqual({ type: 'LevelEntered', number: 1, generated: null });
    expect(drawn(back.state)[0]).toBe('G......@..o');
    expect(back.state.level.enemies[0].hp).toBe(100);

    const again = back.when(batch(back.state.tick, 'LEFT 2, RIGHT 9'), { now: 15_000 });
    expect(again.events[1]).toEqual({ type: 'LevelEntered', number: 2, generated: null });
    expect(again.state.level).toEqual(back.state.otherLevels[0]);
    expect(again.state.deepestLevel).toBe(2);
  });

  it('do not save a hero who dies on the step', () => {
    const guarded = scene`
      @o
      ##
    `;
    const level = { ...guarded.level, doors: [{ column: 1, row: 0, to: 2 }] };
    const { events } = given(platformer, withHero({ ...guarded, level }, { hp: 50 })).when(batch(0, 'RIGHT 5'), {
      now: 1000,
    });
    expect(events.map(({ type }) => type)).toEqual(['InputsPlayed', 'HeroDied']);
  });
});

describe('the world', () => {
  function levelsMet(seed, dawdle) {
    const local = new LocalMatch(platformer, { seed });
    if (dawdle) local.act(0, batch(0, dawdle));
    playOut(local, { maxActions: 50 });
    return local.events.flatMap((event) => event.level ?? event.generated ?? []).slice(0, 3);
  }

  it('is the same for one seed however it is played, and another for another seed', () => {
    const direct = levelsMet('daily');
    expect(direct.map(({ number }) => number)).toEqual([0, 1, 2]);
    expect(levelsMet('daily', 'JUMP+SHOOT 77')).toEqual(direct);
    expect(levelsMet('other')[1].platforms).not.toEqual(direct[1].platforms);
  });

  it('holds no level that has not been entered, so none can leak', () => {
    const local = new LocalMatch(platformer, { seed: 'secret' });
    expect(JSON.stringify([local.match.state, local.events]).match(/"number":\d+/g)).toEqual([
      '"number":0',
      '"number":0',
    ]);
  });
});
