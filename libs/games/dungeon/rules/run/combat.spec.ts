import { range } from 'rollbook/engine';
import {
  goose,
  HIT,
  ids,
  inRoom,
  MISS,
  reasonFor,
  roomIn,
  rule,
  scene,
  sheetIn,
  typesIn,
  viewIn,
} from '../scenes.fixture';
import { findChance, finds, hitChance, hits } from './odds';

const attack = { type: 'Attack', enemy: 1 };
const armed = { backpack: [rule], equipped: ['rule'] };

describe('an attack', () => {
  it.each([
    [7, 9],
    [8, 5],
  ])('with ATT 11 on DEF 6 must beat 12: a roll of %i leaves %i of 9 HP', (roll, hp) => {
    const state = inRoom({ enemies: [goose(1, { def: 6, hp: 9, maxHp: 9 })] }, armed);
    expect(roomIn(scene(state).when(attack, { rolls: [MISS, roll] })).enemies).toMatchObject([{ hp }]);
  });

  it.each([
    [12, 10],
    [13, 8],
  ])('by an enemy follows the same rule: a roll of %i leaves the character %i HP', (roll, hp) => {
    expect(sheetIn(scene(inRoom({ enemies: [goose(1)] })).when(attack, { rolls: [roll, MISS] })).hp).toBe(hp);
  });

  it('comes after every enemy in the room has struck once', () => {
    const after = scene(inRoom({ enemies: [goose(1), goose(2), goose(3)] })).when(attack, {
      rolls: [HIT, MISS, HIT, 9],
    });
    expect(after.events).toMatchObject([
      { type: 'EnemiesStruck', blows: [{ damage: 2 }, { damage: 0 }, { damage: 2 }], hp: 6 },
      { type: 'EnemyAttacked', roll: 9, damage: 1 },
    ]);
  });

  it('removes an enemy at 0 HP, for its coins and ATT + DEF + max HP + damage as pending XP', () => {
    const enemies = [goose(1, { def: 1, hp: 4, maxHp: 6 }), goose(2)];
    const after = scene(inRoom({ enemies }, { ...armed, coins: 3 })).when(attack, { rolls: [MISS, MISS, HIT] });
    expect(ids(roomIn(after).enemies)).toEqual([2]);
    expect(after.events.at(-1)).toMatchObject({ type: 'EnemyDefeated', coins: { amount: 7, balance: 10 } });
    expect(viewIn(after)).toMatchObject({ run: { pendingXp: 10 + 1 + 6 + 2 }, character: { coins: 10, xp: 0 } });
  });

  it('is never made by a character that the enemies have just killed, and the blows stop too', () => {
    const enemies = [goose(1), goose(2, { type: 'BRUTE' }), goose(3)];
    const after = scene(inRoom({ enemies }, { wounds: 8 })).when(attack, { rolls: [MISS, HIT] });
    expect(typesIn(after)).toEqual(['EnemiesStruck', 'RunEnded', 'CharacterDied']);
    expect(after.state.death).toMatchObject({ cause: 'BLOW', enemy: 'BRUTE' });
  });

  it('needs an enemy in the room', () => {
    expect(reasonFor(inRoom({ enemies: [goose(2)] }), attack)).toBe('NO_SUCH_ENEMY');
  });
});

it('shows odds that are the share of the faces that succeed', () => {
  const share = (succeeds) => range(20).filter((face) => succeeds(face + 1)).length / 20;
  for (const value of range(40)) {
    expect(hitChance(value, 15)).toBe(share((roll) => hits(roll, value, 15)));
    expect(findChance(value)).toBe(share((roll) => finds(roll, value)));
  }
});
