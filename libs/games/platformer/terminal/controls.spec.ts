import { Controls } from './controls';

let controls;
beforeEach(() => (controls = new Controls()));

it('holds a direction for as long as the keyboard repeats it', () => {
  for (const now of [0, 90, 180]) {
    controls.run('RIGHT', now);
    expect(controls.held(now + 89, true)).toEqual(['RIGHT']);
  }
  expect(controls.held(400, true)).toEqual([]);
});

it('carries a run through a jump, which silences the repeats, and stops on landing', () => {
  controls.run('LEFT', 0);
  controls.jump(400);
  expect(controls.held(410, true)).toEqual(['LEFT', 'JUMP']);
  expect(controls.held(900, false)).toEqual(['LEFT']);
  expect(controls.held(1000, true)).toEqual([]);
});

it('jumps straight up after a rest, and steers until landing from one tap', () => {
  controls.run('LEFT', 0);
  controls.jump(600);
  expect(controls.held(610, true)).toEqual(['JUMP']);
  controls.held(700, false);
  controls.run('RIGHT', 800);
  expect(controls.held(1100, false)).toEqual(['RIGHT']);
});

it('keeps a running jump when its first frame is late', () => {
  controls.run('RIGHT', 0);
  controls.jump(10);
  expect(controls.held(400, true)).toEqual(['RIGHT', 'JUMP']);
});

it('ends a drift with the opposite direction', () => {
  controls.run('RIGHT', 0);
  controls.jump(10);
  controls.held(20, true);
  controls.held(200, false);
  controls.run('LEFT', 210);
  expect(controls.held(400, false)).toEqual([]);
});

it('runs on through shots and landings until down is pressed, and only then drops', () => {
  controls.runOn('RIGHT');
  controls.jump(0);
  controls.shoot();
  expect(controls.held(10, true)).toEqual(['RIGHT', 'JUMP', 'SHOOT']);
  expect(controls.held(5000, true)).toEqual(['RIGHT']);
  controls.down();
  expect(controls.held(5010, true)).toEqual([]);
  controls.down();
  expect(controls.held(5020, true)).toEqual(['DROP']);
});

it('keeps a running jump when the frame that starts it comes late', () => {
  controls.run('RIGHT', 0);
  controls.jump(0);
  expect(controls.held(10, true)).toEqual(['RIGHT', 'JUMP']);
  expect(controls.held(600, true)).toEqual(['RIGHT']);
  expect(controls.held(650, false)).toEqual(['RIGHT']);
  expect(controls.held(1200, true)).toEqual([]);
});
