import { range } from 'rollbook/engine';
import { given } from 'rollbook/testing';
import platformer from '../../game';
import { viewOf } from '../run/state';
import { batch, drawn, inputs, scene } from '../scene.fixture';
import { Predictor } from './predictor';

const hall = scene`
  o...@..*..>
  ###########
`;
const stored = (script) => viewOf(given(platformer, hall).when(batch(0, script), { now: 5000 }).state);

/** A predictor that has held each list of keys for one tick. */
function having(...ticks) {
  const predictor = new Predictor(viewOf(hall));
  predictor.advance(0, []);
  ticks.forEach((keys, tick) => predictor.advance((tick + 1) * 34, keys));
  return predictor;
}
const right = (ticks) => range(ticks).map(() => ['RIGHT']);

it('waits for the first key, and then plays at once', () => {
  expect([having([], []).status, having([], []).view.tick]).toEqual(['PAUSED', 0]);
  const predictor = having(...right(4));
  expect([predictor.status, drawn(predictor.view)[0]]).toEqual(['PLAYING', 'o.....@*..>']);
  expect(predictor.advance(170, ['RIGHT'])).toEqual([{ type: 'Collected', kind: 'XP' }]);
});

it.each([24, 60, 144])('plays 30 ticks a second at %i frames a second', (rate) => {
  const predictor = having();
  for (const frame of range(2 * rate + 1)) predictor.advance((frame * 1000) / rate + 1, ['JUMP']);
  expect(predictor.view.tick).toBe(60);
});

it('keeps a tap that falls between two ticks', () => {
  const predictor = having();
  predictor.advance(10, ['JUMP']);
  predictor.advance(20, []);
  expect(predictor.advance(40, [])).toEqual([{ type: 'Jumped' }]);
});

it('does not race through the time for which it was not called', () => {
  const predictor = having(['JUMP']);
  predictor.advance(60_000, []);
  expect(predictor.view.tick).toBeLessThanOrEqual(9);
});

it('keeps one batch under way, and repeats it until it is answered', () => {
  const predictor = having(...right(2));
  const first = predictor.nextBatch(70);
  expect(first).toEqual(batch(0, 'RIGHT 2'));
  predictor.advance(102, ['LEFT']);
  expect(predictor.nextBatch(500)).toBeNull();
  expect(predictor.nextBatch(820)).toBe(first);
  expect(predictor.nextBatch(2000)).toBeNull();

  predictor.reconcile(stored('RIGHT 2'));
  expect([predictor.view.tick, predictor.saved]).toEqual([3, false]);
  expect(predictor.nextBatch(2000)).toEqual(batch(2, 'LEFT 1'));
});

it('waits at a door for the new level', () => {
  const predictor = having(...right(20));
  expect([predictor.status, predictor.nextBatch(700)]).toEqual(['WAITING', batch(0, 'RIGHT 11')]);
  predictor.reconcile(stored('RIGHT 11'));
  expect([predictor.status, predictor.view.level.number, predictor.corrections]).toEqual(['PLAYING', 2, 0]);
});

it('leaves it to the server to end the run', () => {
  const predictor = new Predictor({ ...viewOf(hall), hero: { ...hall.hero, hp: 50 } });
  for (const frame of range(20)) predictor.advance(frame * 34, ['LEFT']);
  expect([predictor.status, predictor.view.hero.hp]).toEqual(['WAITING', 0]);
  const { state } = given(platformer, { ...hall, hero: { ...hall.hero, hp: 50 } }).when(predictor.nextBatch(700), {
    now: 700,
  });
  predictor.reconcile(viewOf(state));
  expect([predictor.status, predictor.view.killedBy, predictor.nextBatch(9000)]).toEqual(['OVER', 'MINE', null]);
});

it('ignores a view that arrives late, and what a transport adds to one', () => {
  const predictor = having(...right(6));
  const view = stored('RIGHT 4');
  predictor.reconcile({ ...view, hero: { ...view.hero, __typename: 'PlatformerHero' } });
  predictor.reconcile(stored('RIGHT 2'));
  expect([predictor.corrections, predictor.nextBatch(999)]).toEqual([0, batch(4, 'RIGHT 2')]);
});

it('gives way and pauses when another client has played the run', () => {
  const predictor = having(...right(6));
  predictor.refused('BATCH_OVERLAPS', stored('LEFT 2'));
  expect([drawn(predictor.view)[0], predictor.status, predictor.corrections]).toEqual(['o..@...*..>', 'PAUSED', 1]);
  expect(predictor.nextBatch(999)).toBeNull();
});

it('goes back with a server that was restored from a backup', () => {
  const predictor = having(...right(6));
  predictor.reconcile(stored('RIGHT 4'));
  predictor.refused('BATCH_LEAVES_GAP', stored('RIGHT 2'));
  expect(predictor.view).toEqual(stored('RIGHT 2'));
});

it('stops when the match is quit or aborted elsewhere', () => {
  const [quit, aborted] = [having(...right(2)), having(...right(2))];
  quit.reconcile({ ...viewOf(hall), over: true });
  aborted.refused('MATCH_OVER', viewOf(hall));
  expect([quit.status, quit.view.tick, aborted.status, aborted.nextBatch(999)]).toEqual(['OVER', 0, 'OVER', null]);
});

describe('what was left unsaved', () => {
  const unsaved = JSON.parse(JSON.stringify(having(...right(6)).unsaved));

  it('is sent by the next predictor, but for the part that had arrived', () => {
    expect(new Predictor(viewOf(hall), unsaved).nextBatch(0)).toEqual(batch(0, 'RIGHT 6'));
    expect(new Predictor(stored('RIGHT 4'), unsaved).nextBatch(0)).toEqual(batch(4, 'RIGHT 2'));
    expect(new Predictor(stored('RIGHT 6'), unsaved).unsaved).toBeNull();
  });

  it('is dropped when the run has taken another course', () => {
    const predictor = new Predictor(stored('LEFT 2'), unsaved);
    expect([predictor.view, predictor.unsaved]).toEqual([stored('LEFT 2'), null]);
  });
});

describe('performing inputs', () => {
  it('plays them a tick at a time, from a wait on, and then pauses', () => {
    const predictor = having();
    predictor.perform(inputs('WAIT 2, RIGHT 3'));
    const ticks = range(7).map((frame) => (predictor.advance((frame + 1) * 34, []), predictor.view.tick));
    expect([ticks, predictor.status]).toEqual([[1, 2, 3, 4, 5, 5, 5], 'PAUSED']);
    expect(predictor.view).toEqual(stored('WAIT 2, RIGHT 3'));
  });

  it('gives way to a key', () => {
    const predictor = having();
    predictor.perform(inputs('RIGHT 5'));
    [[], ['LEFT'], []].forEach((keys, frame) => predictor.advance((frame + 1) * 34, keys));
    expect(predictor.nextBatch(999)).toEqual(batch(0, 'RIGHT 1, LEFT 1, WAIT 1'));
  });
});
