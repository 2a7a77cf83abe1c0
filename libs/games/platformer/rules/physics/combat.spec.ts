import { after, drawing, drawn, inputs, patrolling, scene, withHero } from '../scene.fixture';
import { play } from './play';

const hpOf = ({ level }) => level.enemies.map(({ hp }) => hp);

describe('a bullet', () => {
  const range = scene`
    .....@......G.B
    ###############
  `;

  it('costs a round and flies the way the hero faces', () => {
    expect(drawn(after(range, 'SHOOT 1, WAIT 1'))[0]).toBe('.....@...-..G.B');
    expect(drawn(after(range, 'LEFT 2, SHOOT 1'))[0]).toBe('..-.@.......G.B');
    expect(after(range, 'SHOOT 1').hero.rounds).toBe(19);
  });

  it('deals 50 to the first enemy in its way, and is spent', () => {
    const shot = after(range, 'SHOOT 1, WAIT 9');
    expect(hpOf(shot)).toEqual([100, 100]);
    expect(shot.level.bullets).toEqual([]);
  });

  it('kills a golem as the third, and a beetle as the second', () => {
    expect(drawn(after(range, 'SHOOT 13, WAIT 9'))[0]).toBe('.....@........B');
    expect(drawn(after(range, 'SHOOT 19, WAIT 9'))[0]).toBe('.....@........B');
    expect(drawn(after(range, 'SHOOT 25, WAIT 9'))[0]).toBe('.....@.........');
  });

  it('kills any enemy with the one-shot bonus', () => {
    expect(drawn(after(withHero(range, { oneShot: true }), 'SHOOT 1, WAIT 9'))[0]).toBe('.....@........B');
  });

  it('flies on until it leaves the level', () => {
    expect(after(range, 'LEFT+SHOOT 1, WAIT 1').level.bullets).toHaveLength(1);
    expect(after(range, 'LEFT+SHOOT 1, WAIT 2').level.bullets).toEqual([]);
  });

  it('comes five times a second while SHOOT is held, and not without rounds', () => {
    expect(after(range, 'SHOOT 30').hero.rounds).toBe(15);
    const empty = after(withHero(range, { rounds: 0 }), 'SHOOT 2');
    expect([empty.hero.rounds, empty.level.bullets]).toEqual([0, []]);
  });

  it('stops at the side of a platform', () => {
    const sheltered = scene`
      @..==..B
      ########
    `;
    expect(hpOf(after(sheltered, 'SHOOT 1, WAIT 9'))).toEqual([100]);
  });

  it('passes pickups and doors, and sets a mine off from afar', () => {
    const mined = scene`
      @.*.>.o.B
      #########
    `;
    const shot = after(mined, 'SHOOT 1, WAIT 9');
    expect(drawn(shot)[0]).toBe('@.*.>...B');
    expect([shot.hero.hp, ...hpOf(shot)]).toEqual([100, 100]);
  });
});

describe('landing on an enemy', () => {
  const perch = scene`
    .@.
    ===
    ...
    ...
    .G.
    ###
  `;

  it('deals 50, costs nothing and bounces the hero', () => {
    const bounced = after(perch, 'DROP 1, WAIT 8');
    expect(drawn(bounced)).toEqual(drawing`
      ...
      ===
      .@.
      ...
      .G.
      ###
    `);
    expect([bounced.hero.hp, ...hpOf(bounced)]).toEqual([100, 100]);
  });

  it('kills it in the end, with no harm done', () => {
    const landed = after(perch, 'DROP 1, WAIT 60');
    expect([landed.hero.hp, ...hpOf(landed)]).toEqual([100]);
  });

  it('is not the same as jumping into it from below', () => {
    const below = scene`
      .B.
      ===
      ...
      .@.
      ###
    `;
    const bumped = after(below, 'JUMP 5');
    expect([bumped.hero.hp, ...hpOf(bumped)]).toEqual([70, 100]);
  });
});

describe('an enemy', () => {
  it('patrols to and fro, a beetle faster than a golem', () => {
    const field = scene`
      @.......B...G.
      ##############
    `;
    const start = patrolling(field, 4, 13);
    expect(drawn(after(start, 'WAIT 23'))[0]).toBe('@...B.....G...');
    expect(drawn(after(start, 'WAIT 60'))[0]).toBe('@.....G....B..');
  });

  const ambush = scene`
    @B
    ##
  `;

  it('deals 30 on contact, and then nothing for a second and a half', () => {
    expect(after(ambush, 'RIGHT 1').hero.hp).toBe(70);
    expect(after(ambush, 'RIGHT 46').hero.hp).toBe(70);
    expect(after(ambush, 'RIGHT 47').hero.hp).toBe(40);
  });

  it('ends the play at the tick on which HP reaches 0', () => {
    const { world, halt } = play(withHero(ambush, { hp: 20 }), inputs('RIGHT 50'));
    expect([world.tick, world.hero.hp, halt]).toEqual([1, 0, { type: 'Died', by: 'BEETLE' }]);
    expect(drawn(world)[0]).toBe('.X');
  });
});
