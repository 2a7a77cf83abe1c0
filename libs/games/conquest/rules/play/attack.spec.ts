import { publicDice, range } from 'rollbook/engine';
import { ScriptedDice } from 'rollbook/testing';
import { CARDS } from '../cards';
import conquest from '../../game';
import { at, attack, cards, givenPosition, PASS, typesOf, WIN } from '../position.fixture';

describe('a battle', () => {
  it('sorts the dice, compares them in pairs and reports every die', () => {
    const { events, state } = givenPosition({ ALDMOOR: 'A9', BRINDLE: 'B5' }).when(attack('ALDMOOR', 'BRINDLE', 4), {
      rolls: [2, 6, 3, 4, 5],
    });
    expect(events).toEqual([
      {
        type: 'BattleFought',
        seat: 0,
        defender: 1,
        from: 'ALDMOOR',
        to: 'BRINDLE',
        attackDice: [6, 3, 2],
        defendDice: [5, 4],
        attackerLoses: 1,
        defenderLoses: 1,
      },
    ]);
    expect([at(state, 'ALDMOOR'), at(state, 'BRINDLE')]).toEqual(['A8', 'B4']);
    expect(conquest.view(state, 'spectator').lastBattle.attackDice).toEqual([6, 3, 2]);
  });

  it.each([
    [2, 'B1', [3], [3], ['A3', 'B1']],
    [2, 'B2', [6], [5, 5], ['A4', 'B1']],
    [3, 'B1', [1, 2], [6], ['A3', 'B1']],
    [3, 'B2', [4, 2], [4, 2], ['A2', 'B2']],
    [4, 'B3', [1, 5, 4], [4, 3], ['A4', 'B1']],
  ])('of %i units against %s, with %j against %j, leaves %j', (units, defence, attackDice, defendDice, after) => {
    const { state } = givenPosition({ ALDMOOR: 'A4', BRINDLE: defence }).when(attack('ALDMOOR', 'BRINDLE', units), {
      rolls: [...attackDice, ...defendDice],
    });
    expect([at(state, 'ALDMOOR'), at(state, 'BRINDLE')]).toEqual(after);
  });

  it.each([
    ["from another player's territory", attack('BRINDLE', 'ALDMOOR', 2), 'NOT_YOUR_TERRITORY'],
    ['on an own territory', attack('ALDMOOR', 'HARROW', 2), 'OWN_TERRITORY'],
    ['across the map', attack('ALDMOOR', 'ESTUARY', 2), 'NOT_ADJACENT'],
    ['with more units than are there', attack('ALDMOOR', 'BRINDLE', 4), 'TOO_FEW_UNITS'],
  ])('cannot be fought %s', (_, action, reason) => {
    expect(givenPosition({ ALDMOOR: 'A3', HARROW: 'A1' }).when(action).refusal.reason).toBe(reason);
  });

  it.each([1, 5])('cannot commit %i units', (units) => {
    expect(conquest.schemas.action.safeParse(attack('ALDMOOR', 'BRINDLE', units)).success).toBe(false);
  });
});

describe('a capture', () => {
  const captureTwice = (setting) =>
    givenPosition({ ALDMOOR: 'A9' }, setting)
      .when(attack('ALDMOOR', 'BRINDLE', 2), WIN)
      .when(attack('ALDMOOR', 'HARROW', 2), WIN);

  it('moves one unit in, however many attacked', () => {
    const { state } = givenPosition({ ALDMOOR: 'A9', BRINDLE: 'B2' }).when(attack('ALDMOOR', 'BRINDLE', 4), {
      rolls: [6, 6, 6, 1, 1],
    });
    expect([at(state, 'ALDMOOR'), at(state, 'BRINDLE')]).toEqual(['A8', 'A1']);
  });

  it('draws a card each time under the original rules', () => {
    expect(captureTwice({ rules: 'ORIGINAL' }).state.players[0].hand).toHaveLength(2);
  });

  it('draws a card once a turn under the balanced rules', () => {
    const firstTurn = captureTwice({ rules: 'BALANCED' });
    expect(firstTurn.state.players[0].hand).toHaveLength(1);
    const nextTurn = firstTurn
      .when(PASS)
      .when(PASS)
      .when(attack('ALDMOOR', 'IRONFELL', 2), WIN);
    expect(nextTurn.state.players[0].hand).toHaveLength(2);
  });

  it('draws at random from the cards that nobody holds', () => {
    const start = givenPosition(
      { ALDMOOR: 'A2' },
      { players: [{ hand: CARDS.slice(0, 9) }, { hand: CARDS.slice(12) }] },
    );
    const drawn = range(30).map((seed) => {
      const { events } = start.when(attack('ALDMOOR', 'BRINDLE', 2), {
        dice: new ScriptedDice([6, 1], `draw ${seed}`),
      });
      return events.at(-1).card.territory;
    });
    expect([...new Set(drawn)].sort()).toEqual(['JUNIPER', 'KESTREL', 'LANTERN']);
  });

  it('draws nothing from an empty deck', () => {
    const scene = givenPosition({ ALDMOOR: 'A2' }, { players: [{}, { hand: CARDS }] }).when(
      attack('ALDMOOR', 'BRINDLE', 2),
      WIN,
    );
    expect(typesOf(scene)).toEqual(['BattleFought', 'TerritoryCaptured']);
  });

  it('takes a neutral territory like any other', () => {
    const scene = givenPosition({ ALDMOOR: 'A2', BRINDLE: '-1' }).when(attack('ALDMOOR', 'BRINDLE', 2), WIN);
    expect(typesOf(scene)).toEqual(['BattleFought', 'TerritoryCaptured', 'CardDrawn']);
    expect(at(scene.state, 'BRINDLE')).toBe('A1');
  });

  it('of a last territory puts its player out and takes its cards', () => {
    const hand = cards('RAVEN', 'DRIFT');
    const { state } = givenPosition(
      { ALDMOOR: 'A2', BRINDLE: 'C1' },
      { seats: 3, capturedThisTurn: true, players: [{ hand: cards('UMBER') }, {}, { hand, reserve: 9 }] },
    ).when(attack('ALDMOOR', 'BRINDLE', 2), WIN);

    expect(state.players[0]).toMatchObject({ hand: cards('UMBER', 'RAVEN', 'DRIFT'), reserve: 0 });
    expect(state.players[2]).toMatchObject({ status: 'ELIMINATED', hand: [], reserve: 0 });
    expect(conquest.outcome(state)).toBeNull();
  });
});

it('rolls its dice in the open, where the fairness figures count them', () => {
  const dice = publicDice('open');
  const { events } = givenPosition({ ALDMOOR: 'A4', BRINDLE: 'B9' }).when(attack('ALDMOOR', 'BRINDLE', 4), { dice });
  const shown = [...events[0].attackDice, ...events[0].defendDice].map((face) => [6, face]);
  expect(dice.rolls.toSorted()).toEqual(shown.sort());
});
