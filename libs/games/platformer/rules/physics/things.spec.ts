import { after, drawn, inputs, scene, withHero } from '../scene.fixture';
import { play } from './play';

const beside = (glyph) => scene([`@.${glyph}... ######`]);

describe('pickups', () => {
  it.each([
    ['XP gives a point', '*', { xp: 4 }, { xp: 5 }],
    ['health gives 100 HP, up to the cap of 100', '+', { hp: 1 }, { hp: 100 }],
    ['ammo gives 10 rounds', 'a', { rounds: 3 }, { rounds: 13 }],
    ['ammo stops at the capacity', 'a', { rounds: 15 }, { rounds: 20 }],
    ['capacity gives room for 100 rounds, but no rounds', 'c', {}, { capacity: 120, rounds: 20 }],
    ['one-shot arms the gun', '!', {}, { oneShot: true }],
  ])('%s, once', (_, glyph, before, expected) => {
    const passed = after(withHero(beside(glyph), before), 'RIGHT 10, LEFT 10');
    expect(passed.hero).toMatchObject(expected);
    expect(drawn(passed)[0]).toBe('@.....');
  });
});

describe('traps', () => {
  it.each([
    ['a thorn', '^', 5, 10],
    ['a mine', 'o', 50, 1],
    ['a wire', '~', 1, 20],
  ])('%s (%s) deals %i a contact and breaks after %i', (_, glyph, damage, contacts) => {
    expect(after(beside(glyph), 'RIGHT 2').hero.hp).toBe(100);
    expect(after(beside(glyph), 'RIGHT 3').hero.hp).toBe(100 - damage);
    const stayed = after(beside(glyph), 'RIGHT 3, WAIT 40, LEFT 3');
    expect(stayed.hero.hp).toBe(100 - damage * contacts);
    expect(drawn(stayed)[0]).toBe('@.....');
  });

  it('make three contacts with a hero who runs through, and none with one who jumps', () => {
    expect(after(beside('^'), 'RIGHT 10').hero.hp).toBe(85);
    expect(after(beside('^'), 'RIGHT+JUMP 10, WAIT 20').hero.hp).toBe(100);
  });

  it('neither hurt nor wear while the hero is invulnerable', () => {
    const passed = after(withHero(beside('o'), { invulnerableTicks: 10 }), 'RIGHT 10');
    expect([passed.hero.hp, drawn(passed)[0]]).toEqual([100, '..o..@']);
  });
});

describe('a door', () => {
  it('ends the play when the hero walks into it', () => {
    const { world, halt } = play(beside('>'), inputs('RIGHT 10'));
    expect([world.tick, halt]).toEqual([3, { type: 'DoorReached', to: 2 }]);
  });

  it('can be jumped over', () => {
    expect(play(beside('>'), inputs('RIGHT+JUMP 10, WAIT 20')).halt).toBeNull();
  });

  it('stays shut for a hero who came by it, until the hero has stepped away', () => {
    const arrived = withHero(beside('<'), { x: 200, inDoorway: true });
    expect(play(arrived, inputs('WAIT 9, JUMP 1, WAIT 30')).halt).toBeNull();
    expect(play(arrived, inputs('RIGHT 2, LEFT 2')).halt).toEqual({ type: 'DoorReached', to: 0 });
  });
});
