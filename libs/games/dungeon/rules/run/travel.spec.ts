import { enrolled, playBotUntil } from '../lives.fixture';
import * as fixture from '../scenes.fixture';

const { coat, goose, HIT, inRoom, item, MISS, shake, student } = fixture;
const { reasonFor, roomIn, scene, sheetIn, typesIn, viewIn } = fixture;

describe('starting a run', () => {
  const difficultyAfter = (before) => before.when({ type: 'StartRun' }).events[0].difficulty;

  it('puts the character in room 0, with the wounds that it had', () => {
    const view = viewIn(scene(student({ wounds: 4, runsFinished: 2 })).when({ type: 'StartRun' }));
    expect(view).toMatchObject({ run: { number: 3, room: { number: 0, enemies: [] } }, character: { hp: 6 } });
  });

  it('is refused during a run', () => {
    expect(reasonFor(inRoom(), { type: 'StartRun' })).toBe('IN_RUN');
  });

  it('takes its difficulty from the best gear ever worn, so taking it off does not help', () => {
    const worn = scene(student({ backpack: [coat] })).when({ type: 'Equip', item: 'coat' });
    expect(difficultyAfter(worn.when({ type: 'Unequip', item: 'coat' }))).toBe(40 + 3);
  });

  it('leaves consumables out of the difficulty', () => {
    const used = scene(inRoom({ at: 31 }, { backpack: [shake] })).when({ type: 'Use', item: 'shake' });
    expect(difficultyAfter(used.when({ type: 'FinishRun' }))).toBe(40);
  });

  it('counts the loss of a penalty as a gain', () => {
    const backpack = [fixture.forgery, item('gem', 'CAMPUS_MAP', { rarity: 'CUM_LAUDE' })];
    expect(difficultyAfter(scene(student({ backpack })).when({ type: 'Drop', item: 'forgery' }))).toBe(40 + 9);
  });

  it('has a difficulty of at least 12', () => {
    expect(difficultyAfter(scene(student({ peakPower: 5 })))).toBe(12);
  });

  it('gives one seed the same dungeon however the character got there', () => {
    const [direct, dawdling] = [enrolled('twins'), enrolled('twins')];
    const [weapon] = dawdling.match.state.character.equipped;
    dawdling.act(0, { type: 'Unequip', item: weapon });
    dawdling.act(0, { type: 'Equip', item: weapon });
    const [one, other] = [direct, dawdling].map((local) => {
      playBotUntil(local, ({ run }) => run && run.at !== 0);
      return local.events.filter(({ type }) => type === 'RunStarted' || type === 'RoomDiscovered');
    });
    expect(one).toHaveLength(3);
    expect(other).toEqual(one);
  });
});

describe('moving', () => {
  it('lets the enemies of the room being left strike, and not those of the next', () => {
    const after = scene(inRoom({ enemies: [goose(1)] })).when({ type: 'Move', to: 6 }, { rolls: [HIT] });
    expect(typesIn(after)).toEqual(['EnemiesStruck', 'RoomDiscovered']);
    expect(viewIn(after)).toMatchObject({ character: { hp: 8 }, run: { room: { number: 6 } } });
    expect(roomIn(after).enemies).not.toEqual([]);
  });

  it('still has the consumables while the enemies strike', () => {
    const state = inRoom({ enemies: [goose(1)] }, { inEffect: [shake] });
    expect(sheetIn(scene(state).when({ type: 'Move', to: 4 }, { rolls: [16] })).wounds).toBe(0);
  });

  it('goes both ways, and finds a room as it was left', () => {
    const back = scene(inRoom({ enemies: [goose(1, { hp: 1 })], items: [coat] }))
      .when({ type: 'Move', to: 4 }, { rolls: [MISS] })
      .when({ type: 'Move', to: 5 });
    expect(roomIn(back)).toMatchObject({ enemies: [{ hp: 1 }], items: [{ id: 'coat' }] });
  });

  it('gives the same answer for a hidden passage and an absent one', () => {
    const [hidden, ...absent] = [20, 21, 5, -1, 32].map((to) => scene(inRoom()).when({ type: 'Move', to }).refusal);
    expect(hidden.reason).toBe('NO_SUCH_PASSAGE');
    expect(absent).toEqual([hidden, hidden, hidden, hidden]);
  });
});

describe('finishing', () => {
  it('adds the pending XP to XP, ends the run and heals nothing', () => {
    const after = scene(inRoom({ at: 31, pendingXp: 50 }, { xp: 7, wounds: 3 })).when({ type: 'FinishRun' });
    expect(after.events).toMatchObject([{ type: 'RunEnded', result: 'FINISHED', pendingXp: 50, xp: 57 }]);
    expect(viewIn(after)).toMatchObject({ run: null, character: { xp: 57, wounds: 3, runsFinished: 1 } });
  });

  it('is for the final room only', () => {
    expect(reasonFor(inRoom({ at: 30 }), { type: 'FinishRun' })).toBe('NOT_FINAL_ROOM');
  });
});

it.each([
  { type: 'Attack', enemy: 1 },
  { type: 'Move', to: 1 },
  { type: 'PickUp', item: 'coat' },
  { type: 'Search' },
  { type: 'FinishRun' },
])('refuses $type between runs', (action) => {
  expect(reasonFor(student(), action)).toBe('NOT_IN_RUN');
});
