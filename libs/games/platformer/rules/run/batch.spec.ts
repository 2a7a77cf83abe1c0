import { given } from 'rollbook/testing';
import platformer from '../../game';
import { batch, drawn, inputs, patrolling, scene } from '../scene.fixture';

const corridor = scene`
  @..*......
  ##########
`;
const start = given(platformer, corridor);
const seconds = (count) => ({ now: count * 1000 });

describe('a batch', () => {
  it('is stored as its inputs, joined, and is simulated by evolve', () => {
    const { events, state } = start.when(batch(0, 'RIGHT 4, RIGHT 6, WAIT 2'), seconds(1));
    expect(events).toEqual([{ type: 'InputsPlayed', fromTick: 0, inputs: inputs('RIGHT 10, WAIT 2'), pausedMs: 0 }]);
    expect([drawn(state)[0], state.tick, state.hero.xp]).toEqual(['.....@....', 12, 1]);
  });

  it.each([
    ['BATCH_OVERLAPS', batch(9, 'LEFT 5'), 'Tick 9 has been played already; the run is at tick 10.'],
    ['BATCH_LEAVES_GAP', batch(11, 'LEFT 5'), 'The batch starts at tick 11, but the run is at tick 10.'],
    ['BATCH_TOO_LONG', batch(10, 'LEFT 150, WAIT 1'), 'A batch holds at most 150 ticks, and this one has 151.'],
    ['AHEAD_OF_CLOCK', batch(10, 'LEFT 21'), 'The batch has 21 ticks, but real time allows 20 so far.'],
  ])('is refused as %s', (reason, bad, message) => {
    const { refusal } = start.when(batch(0, 'RIGHT 10'), seconds(1)).when(bad, seconds(1));
    expect(refusal).toEqual({ accepted: false, reason, message });
  });

  it.each([
    ['a score', { ...batch(0, 'RIGHT 1'), score: 99 }],
    ['no inputs', { ...batch(0, 'RIGHT 1'), inputs: [] }],
    ['no ticks', batch(0, 'RIGHT 0')],
    ['negative ticks', batch(0, 'RIGHT 200, LEFT -100')],
    ['half a tick', batch(0, 'RIGHT 0.5')],
    ['an unknown key', batch(0, 'FLY 1')],
  ])('does not fit the schema with %s', (_, bad) => {
    expect(platformer.schemas.action.safeParse(bad).success).toBe(false);
  });
});

describe('real time', () => {
  const reasonFor = (before, script, moment) => before.when(batch(before.state.tick, script), moment).refusal?.reason;

  it('allows 30 ticks a second', () => {
    expect(reasonFor(start, 'RIGHT 60', { now: 2000 })).toBeUndefined();
    expect(reasonFor(start, 'RIGHT 60', { now: 1999 })).toBe('AHEAD_OF_CLOCK');
  });

  it('is saved up for five seconds and no more', () => {
    const resumed = start.when(batch(0, 'RIGHT 100'), seconds(60));
    expect(resumed.events[0].pausedMs).toBe(55_000);
    expect(reasonFor(resumed, 'LEFT 50', seconds(60))).toBeUndefined();
    expect(reasonFor(resumed, 'LEFT 51', seconds(60))).toBe('AHEAD_OF_CLOCK');
    expect(reasonFor(resumed, 'LEFT 80', seconds(61))).toBeUndefined();
  });

  it('loses nothing to rounding, tick after tick', () => {
    let run = start;
    for (let tick = 0; tick < 300; tick++)
      run = run.when(batch(tick, 'LEFT 1'), { now: Math.ceil(((tick + 1) * 100) / 3) });
    expect(run.state.tick).toBe(300);
    expect(reasonFor(run, 'LEFT 1', seconds(10))).toBe('AHEAD_OF_CLOCK');
  });
});

describe('standing idle', () => {
  const field = scene`
    @.......B
    #########
  `;
  const watched = given(platformer, patrolling(field, 0, 8));

  it('stores nothing, and its ticks travel with the next batch', () => {
    const idled = watched.when(batch(0, 'WAIT 20'), seconds(1));
    expect([idled.refusal, idled.events, idled.state.tick]).toEqual([null, [], 0]);
    expect(drawn(idled.when(batch(0, 'WAIT 20, RIGHT 2'), seconds(1)).state)[0]).toBe('.@..B....');
  });

  it('is stored when something happens to the hero meanwhile', () => {
    expect(watched.when(batch(0, 'WAIT 50'), seconds(2)).state.hero.hp).toBe(70);
  });

  it('is not what a hero in the air is doing', () => {
    const landed = start.when(batch(0, 'JUMP 1'), seconds(1)).when(batch(1, 'WAIT 25'), seconds(1));
    expect([landed.state.tick, landed.state.hero.standing]).toEqual([26, true]);
  });

  it('pauses a player who sends nothing, for as long as it takes', () => {
    const { state } = watched.when(batch(0, 'LEFT 1'), seconds(365 * 86_400));
    expect([drawn(state)[0], state.hero.hp]).toEqual(['@.......B', 100]);
  });
});
