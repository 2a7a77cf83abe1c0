import { LocalMatch } from 'rollbook/engine';
import { ScriptedDice } from 'rollbook/testing';
import { dungeon, houseActionSchema } from '../index';
import { house } from '../lives.fixture';
import { houseReasonFor, scene, sheetIn, student, unmade } from '../scenes.fixture';

const create = { type: 'CreateCharacter', profile: 'p1', strength: 0, intellect: 1, agility: 2, constitution: 3 };

describe('making a character', () => {
  it('begins with five totals of 3d6, thrown in the open', () => {
    const dice = new ScriptedDice([1, 1, 1, 6, 6, 6, 1, 2, 3, 4, 5, 6, 2, 2, 5]);
    expect(dungeon.setup({}, { dice })).toEqual([{ type: 'AttributesRolled', rolls: [3, 18, 6, 15, 9] }]);
  });

  it('keeps the rolls, and has no seat to act, until the house makes the character', () => {
    const local = new LocalMatch(dungeon, { seed: 'fresher' });
    const { rolls } = dungeon.view(local.match.state, 0);
    expect(dungeon.house.opensMatches).toBe(true);
    expect(local.act(0, { type: 'StartRun' }).reason).toBe('NOT_YOUR_TURN');
    expect(local.send({ type: 'Resign', seat: 0 }).reason).toBe('NO_CHARACTER');
    expect(house(local, { type: 'CorrectCoins', amount: 1, reason: 'r' }).reason).toBe('NO_CHARACTER');

    house(local, create);
    expect(local.match.waiting.toAct).toEqual([0]);
    expect(Object.values(local.match.state.character.attributes)).toEqual(rolls.slice(0, 4));
  });

  it('gives 0 coins, 0 XP, an equipped weapon and one ration', () => {
    expect(sheetIn(scene(unmade).whenHouse(create))).toMatchObject({
      profile: 'p1',
      coins: 0,
      xp: 0,
      backpack: [
        { class: 'WEAPON', equipped: true, bonuses: { att: 1, def: 1, per: 0, hp: 0 }, damage: 4 },
        { class: 'FOOD', heals: 2 },
      ],
    });
  });

  it('derives the values from STR 15, INT 8, AGI 12 and CON 11, rounding up', () => {
    expect(sheetIn(scene(unmade).whenHouse(create))).toMatchObject({
      base: { att: 14, def: 12, per: 8, hp: 11 },
      ...{ att: 15, def: 13, per: 8, maxHp: 11, hp: 11, damage: 4, capacity: 6 },
    });
  });

  it.each([
    ['ROLL_USED_TWICE', unmade, { agility: 0 }],
    ['NO_SUCH_ROLL', unmade, { agility: 5 }],
    ['NO_SUCH_ROLL', unmade, { agility: -1 }],
    ['ALREADY_MADE', student(), {}],
  ])('is refused with %s', (reason, state, change) => {
    expect(houseReasonFor(state, { ...create, ...change })).toBe(reason);
  });

  it('has no place for typed text', () => {
    expect(houseActionSchema.safeParse({ ...create, name: 'Ada' }).success).toBe(false);
    expect(houseActionSchema.safeParse({ ...create, profile: 'Ada the Bold' }).success).toBe(false);
  });
});
