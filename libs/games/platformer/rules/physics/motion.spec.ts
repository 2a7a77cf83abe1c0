import { range } from 'rollbook/engine';
import { after, drawing, drawn, inputs, scene } from '../scene.fixture';
import { play } from './play';

const jumpsIn = (world, script) =>
  play(world, inputs(script)).happenings.filter(({ type }) => type === 'Jumped').length;

describe('running', () => {
  const start = scene`
    ...@....
    ########
  `;

  it('covers a cell in two ticks and stops at once', () => {
    expect(drawn(after(start, 'RIGHT 6, WAIT 5'))[0]).toBe('......@.');
    expect(drawn(after(start, 'LEFT 4, WAIT 5'))[0]).toBe('.@......');
  });

  it('stops at the sides of the level', () => {
    expect(drawn(after(start, 'LEFT 30'))[0]).toBe('@.......');
    expect(drawn(after(start, 'RIGHT 30'))[0]).toBe('.......@');
  });

  it('goes nowhere with both directions held', () => {
    expect(after(start, 'LEFT+RIGHT 9').hero).toEqual(start.hero);
  });
});

describe('jumping', () => {
  const tower = scene`
    ........
    ....====
    ===.....
    ........
    ........
    .@......
    ########
  `;

  it('rises four cells exactly, however short the tap', () => {
    const heights = range(20).map((ticks) => tower.hero.y - after(tower, `JUMP 1, WAIT ${ticks}`).hero.y);
    expect(Math.max(...heights)).toBe(400);
    expect(after(tower, 'JUMP 9, WAIT 1').hero.y).toBe(after(tower, 'JUMP 1, WAIT 9').hero.y);
  });

  it('passes up through a platform four rows above the ground, and lands on it', () => {
    expect(drawn(after(tower, 'JUMP 1, WAIT 30'))).toEqual(drawing`
      ........
      .@..====
      ===.....
      ........
      ........
      ........
      ########
    `);
  });

  it('does not reach a platform five rows above the ground', () => {
    expect(drawn(after(tower, 'RIGHT 8, JUMP 1, WAIT 30'))[5]).toBe('.....@..');
  });

  it('takes a new press for each jump, and gives none in mid-air', () => {
    expect(jumpsIn(tower, 'JUMP 90')).toBe(1);
    expect(jumpsIn(tower, 'JUMP 1, WAIT 1, JUMP 1, WAIT 30')).toBe(1);
  });

  it('keeps a jump that is pressed just before landing', () => {
    const open = after(tower, 'RIGHT 8');
    expect(jumpsIn(open, 'JUMP 1, WAIT 15, JUMP 1, WAIT 9')).toBe(2);
    expect(jumpsIn(open, 'JUMP 1, WAIT 14, JUMP 1, WAIT 9')).toBe(1);
  });
});

describe('edges', () => {
  const gap = scene`
    .@...........
    ==.........==
    .............
    .............
    #############
  `;

  it('lets the hero fall', () => {
    expect(drawn(after(gap, 'RIGHT 2, WAIT 20'))).toEqual(drawing`
      .............
      ==.........==
      .............
      ..@..........
      #############
    `);
  });

  it('still allows a jump for three ticks', () => {
    expect(jumpsIn(gap, 'RIGHT 3, JUMP 1')).toBe(1);
    expect(jumpsIn(gap, 'RIGHT 4, JUMP 1')).toBe(0);
  });

  it('can be crossed, nine cells wide, with a running jump', () => {
    expect(drawn(after(gap, 'RIGHT+JUMP 20, WAIT 20'))[0]).toBe('...........@.');
  });

  it('catches a hero who arrives a little below the top', () => {
    const ledge = scene`
      ........
      .......=
      ........
      ........
      @.......
      ########
    `;
    expect(after(ledge, 'RIGHT+JUMP 12').hero.y).toBeGreaterThan(0);
    expect(drawn(after(ledge, 'RIGHT+JUMP 13, WAIT 20'))[0]).toBe('.......@');
  });
});

describe('dropping', () => {
  const stack = scene`
    .@.
    ===
    ...
    ...
    ===
    ...
    ...
    ###
  `;

  it('goes through one platform on a tap', () => {
    expect(drawn(after(stack, 'DROP 1, WAIT 20'))[3]).toBe('.@.');
  });

  it('goes through all of them while held, but never through the floor', () => {
    expect(drawn(after(stack, 'DROP 60'))[6]).toBe('.@.');
  });
});
