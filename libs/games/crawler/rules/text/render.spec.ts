import { LocalMatch, playOut } from 'rollbook/engine';
import crawler from '../../game';
import { Attack, drawn, FACING_ORC, inRoom, LOW, newState, screenOf, stateIn, weapon } from '../scenes.fixture';

const panelOf = (state) => screenOf(state).replace(/^.{0,12}/gm, '');

it('draws the room beside the player and the doors', () => {
  const state = stateIn(
    drawn`
      ##>##
      #B.=#
      #..O+
      #@.$#
      ##<##`,
    { level: 2, player: { raises: 1, pack: [weapon('MACE', 9), weapon('DAGGER', 2, 5)] } },
  );
  expect(screenOf(state).split('\n')).toEqual([
    '####> ####  Level 2, room 1 of 2',
    '##B . = ##  Turn 1, 5 points left',
    '##. . O +   Score 0',
    '##@ . $ ##',
    '####< ####  Warrior, level 1 of 100',
    '            HP 280/280, 5 potions',
    '            XP 0/150, 1 raise!',
    '            Gold 0 of 100000',
    '            STR 10   DEX  10',
    '            CON 12   LUCK 8',
    '',
    '            In hand: sword L1 24-29',
    '            0 mace L9 (STR 17)',
    '            1 dagger L2 17-30',
    '',
    '            North door: on to level 3',
    '            East door: unexplored',
    '            South door: back to level 1',
  ]);
});

it("shows the target's details", () => {
  const square = `${FACING_ORC}\n#####\n#####`;
  expect(panelOf(inRoom(square).when(Attack('EAST'), LOW).state)).toContain(drawn`
    Orc (target), HP 16/40
    STR 2 DEX 2 CON 2
    Mace, hits for 11`);
});

it('shows what an adjacent vendor asks and pays', () => {
  const shop = drawn`
    #####
    #@$.#
    #...#
    #...#
    #####`;
  const state = stateIn(shop, { player: { pack: [weapon('MACE')] }, vendor: { stock: [weapon('SWORD', 1, 7)] } });
  expect(panelOf(state)).toContain(drawn`
    0 mace L1 22, +18g

    Vendor east, potion 30g
    0 sword L1 24-36, 40g`);
});

it.each([
  [{ player: { hp: 0 } }, 'Slain.'],
  [{ player: { level: 100 } }, 'Victory by level!'],
  [{ player: { gold: 100_000 } }, 'Victory by gold!'],
  [{ retired: true }, 'Resigned.'],
])('says how the match ended, with %j', (changes, line) => {
  expect(screenOf(stateIn(FACING_ORC, changes))).toContain(line);
});

it('has a line for the moment before the first room', () => {
  expect(screenOf(newState())).toBe('The crawl is about to begin.');
});

it('fits 80 by 24 throughout a match', () => {
  const local = new LocalMatch(crawler, { seed: 'screens', options: { class: 'BARBARIAN', victoryLevel: 15 } });
  const screens = [];
  playOut(local, { beforeAction: () => screens.push(screenOf(local.match.state).split('\n')) });
  expect(Math.max(...screens.map((lines) => lines.length))).toBe(24);
  expect(Math.max(...screens.flat().map((line) => line.length))).toBeLessThanOrEqual(80);
});
