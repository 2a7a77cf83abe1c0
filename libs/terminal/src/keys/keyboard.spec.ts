import { Keyboard } from './keyboard';

let keyboard, now, frames, handled;
beforeEach(() => {
  [now, frames, handled] = [0, [], []];
  keyboard = new Keyboard(() => now);
  keyboard.connect((frame) => frames.push(frame));
  keyboard.layers.add({ modal: 0, order: 1, bindings: { 'a b up': ({ name }) => handled.push(name) } });
});

async function press(...names) {
  for (const name of names) keyboard.press({ name, text: name.length === 1 ? name : '' });
  await Promise.resolve();
}

function drawAll() {
  while (frames.length > 0) keyboard.drawn(frames.shift());
}

it('keeps a key back until the result of the last is drawn', async () => {
  await press('a', 'b');
  expect(handled).toEqual(['a']);
  drawAll();
  expect(handled).toEqual(['a', 'b']);
});

it('does not take late word of an older frame for the newest', async () => {
  await press('up');
  keyboard.hold()(true);
  await press('a', 'b');
  const [older, newer] = frames;

  keyboard.drawn(older);
  expect(handled).toEqual(['up']);
  keyboard.drawn(newer);
  expect(handled).toEqual(['up', 'a']);
});

it.each([
  { keys: 'that waited for a quick answer', pressedAt: 0, answeredAt: 3000, accepted: true, kept: ['a', 'b'] },
  { keys: 'pressed just before a slow answer', pressedAt: 9000, answeredAt: 9100, accepted: true, kept: ['a', 'b'] },
  { keys: 'that waited too long', pressedAt: 0, answeredAt: 3001, accepted: true, kept: [] },
  { keys: 'that waited for a refusal', pressedAt: 0, answeredAt: 10, accepted: false, kept: [] },
])('keeps $kept.length of two keys $keys', async ({ pressedAt, answeredAt, accepted, kept }) => {
  const release = keyboard.hold();
  now = pressedAt;
  await press('a', 'b');
  expect(handled).toEqual([]);

  now = answeredAt;
  release(accepted);
  drawAll();
  expect(handled).toEqual(kept);
});

it.each([
  { sender: 'up', steps: 2 },
  { sender: 'a', steps: 5 },
])('takes $steps of five presses of an arrow made during a command that "$sender" sent', async ({ sender, steps }) => {
  await press(sender);
  const release = keyboard.hold();
  await press('up', 'up', 'up', 'up', 'up', 'b');
  release(true);
  drawAll();
  expect(handled).toEqual([sender, ...Array(steps).fill('up'), 'b']);
});

it('takes all of five presses that a finger made during a slow command', async () => {
  await press('up');
  const release = keyboard.hold();
  for (now = 150; now <= 750; now += 150) await press('up');
  release(true);
  drawAll();
  expect(handled).toEqual(Array(6).fill('up'));
});
