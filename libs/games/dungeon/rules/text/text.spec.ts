import { dungeon } from '../index';
import * as fixture from '../scenes.fixture';

const { bottle, coat, goose, HIT, inRoom, lamp, MISS, rule, scene, shake, student, unmade } = fixture;

const kim = () => 'Kim';
const picture = (state, viewer = 0) => dungeon.render(dungeon.view(state, viewer), kim);
const sentences = ({ events }) => events.map((event) => dungeon.describe(dungeon.redact(event, 0), kim));

describe('the picture', () => {
  it('shows the character, the room, the warnings and the map', () => {
    const listings = [{ id: 'l1', item: lamp, price: 1 }];
    const belongings = { backpack: [rule, bottle], equipped: ['rule'], inEffect: [shake], listings, wounds: 13 };
    expect(`\n${picture(inRoom({ at: 2, enemies: [goose(1, { def: 9 })], items: [coat] }, belongings))}`).toBe(`
Kim: 0 XP from 0 finished runs, 0 coins
HP 1/14  ATT 15  DEF 15  PER 10  damage 4
STR 10  INT 10  AGI 10  CON 10

Backpack 2/5
  [equipped] metre rule: weapon, ATT +1, DEF +1, damage 4
  hot-water bottle: trinket, HP +2
Until you leave the room
  protein shake: ATT +4, DEF +4, HP +2
On the market
  reading lamp: trinket, PER +2, for 1 coin

Run 1, 0 XP pending
Room 2: Office 2, unlit office
A desk is presumed to lie under the marking. A note says "Back in five minutes".
The motion-sensing lights do not consider you to be moving.
Enemies
  goose #1: HP 3/3, ATT 10, DEF 9, damage 2 (you hit 70%, it hits 15%)
Items
  lab coat: armour, DEF +2, HP +1
Passages to 1 and 3

Fatal now
  move to room 1
  move to room 3
  search
  drop the hot-water bottle

Map
  0 Office 0
  \`- 1 Office 1
     \`- 2 Office 2 (1 enemy; 1 item)  <- you
        \`- 3 ?`);
  });

  it('notes hidden passages for a viewer who may see everything, and a loop once it is found', () => {
    expect(picture(inRoom(), 'everything')).toContain('20 Office 20 (unvisited; hidden to 5)');
    const { state } = scene(inRoom()).when({ type: 'Search' }, { rolls: [1] });
    expect(picture(state, 'everything').match(/also to/g)).toHaveLength(2);
  });

  it('shows the rolls before the character is made, and a gravestone after it dies', () => {
    expect(picture(unmade)).toBe('Kim has rolled 15, 8, 12, 11 and 3. Assign four to STR, INT, AGI and CON.');
    const { state } = scene(student({ wounds: 10, backpack: [bottle] })).when({ type: 'Drop', item: 'bottle' });
    expect(picture(state)).toMatch(/^Here lies Kim, killed by letting go of a hot-water bottle between runs\.\n/);
  });
});

describe('the sentences', () => {
  it('tell a fight', () => {
    const state = inRoom({ enemies: [goose(1), goose(2)] }, { backpack: [rule], equipped: ['rule'] });
    expect(sentences(scene(state).when({ type: 'Attack', enemy: 2 }, { rolls: [MISS, HIT, 9] }))).toEqual([
      'Goose #1 missed (rolled 1) and goose #2 hit for 2 (rolled 20), leaving Kim with 8 HP.',
      'Kim hit goose #2 for 4 (rolled 9).',
      'Kim defeated goose #2, for 7 coins and 15 pending XP.',
    ]);
  });

  it('count a crowd', () => {
    const enemies = [goose(1), goose(2, { type: 'ELITE' }), goose(3)];
    const events = [{ type: 'RoomDiscovered', room: { number: 7, name: 'Union Bar' }, enemies, items: [] }];
    expect(sentences({ events })).toEqual([
      'Kim entered the Union Bar (room 7) and met 2 geese and an external examiner.',
    ]);
  });
});
