import { LocalMatch, numberedSeats } from 'rollbook/engine';
import platformer from '../../game';
import { inputs, scene, withHero } from '../scene.fixture';
import { GLYPHS } from './picture';
import { describe as sentenceFor, render, statusLine } from './words';

const start = scene`
  .*.+ac!.>
  =========
  <@^o~.BG.
  #########
`;

it('draws the level above a status line', () => {
  expect(render({ ...start, tick: 1950 }).split('\n')).toEqual([
    ' * +ac! >',
    '=========',
    '<@^o~ BG',
    '#########',
    'Level 1   XP 0   HP 100   Ammo 20/20   1:05',
  ]);
});

it('fits a terminal of 80 by 24, even late in a long run', () => {
  const { state } = new LocalMatch(platformer, { seed: 'picture' }).match;
  const veteran = withHero(state, { xp: 9999, rounds: 1020, capacity: 99_920, oneShot: true, invulnerableTicks: 9 });
  const lines = render({ ...veteran, tick: 1_000_000, level: { ...state.level, number: 3333 } }).split('\n');
  expect([lines.length, Math.max(...lines.map((line) => line.length))]).toEqual([23, 80]);
  expect(lines.at(-1)).toMatch(/One-shot {3}Shielded$/);
});

it('says how a run ended', () => {
  expect(statusLine({ ...start, over: true, killedBy: 'WIRE' })).toMatch(/Killed by a wire$/);
  expect(statusLine({ ...start, over: true })).toMatch(/Run ended$/);
});

it.each([
  [{ type: 'RunBegan', level: { number: 0 } }, 'Seat 0 set out on level 0.'],
  [{ type: 'InputsPlayed', fromTick: 30, inputs: inputs('LEFT 4, WAIT 6') }, 'Seat 0 played 10 ticks from tick 30.'],
  [{ type: 'LevelEntered', number: 1, generated: start.level }, 'Seat 0 reached level 1.'],
  [{ type: 'LevelEntered', number: 0, generated: null }, 'Seat 0 returned to level 0.'],
  [{ type: 'HeroDied', by: 'GOLEM', score: 7 }, 'A golem killed Seat 0, who had collected 7 XP.'],
  [{ type: 'PlayerQuit', score: 7 }, 'Seat 0 ended the run with 7 XP.'],
])('has a sentence for event %#', (event, sentence) => {
  expect(sentenceFor(event, numberedSeats)).toBe(sentence);
});

it('explains every thing that can be met in how to play', () => {
  const unexplained = Object.keys(GLYPHS).filter((tile) => !platformer.howToPlay.includes(`\`${GLYPHS[tile]}\``));
  expect(unexplained).toEqual(['FALLEN_HERO', 'FLOOR', 'PLATFORM', 'BULLET']);
});
