import { play } from '../physics/play';
import { botAtTheKeys, pacing, Session } from './session.fixture';

/** Nothing that the player saw was taken back, and the server is at most some idle ticks behind. */
function expectAgreement(session) {
  const { predictor, serverView } = session.settle();
  const idleTicks = predictor.view.tick - serverView.tick;
  expect(predictor.view).toEqual({ ...serverView, ...play(serverView, [{ keys: [], ticks: idleTicks }]).world });
  expect([predictor.saved, predictor.corrections]).toEqual([true, 0]);
}

it('sends three batches a second on a sound line, and is never refused or held up', () => {
  const session = new Session('sound').run(20, pacing);
  expect(Math.round(session.sent.length / 20)).toBe(3);
  expect([session.refusals, session.statuses.has('WAITING')]).toEqual([[], false]);
  expectAgreement(session);
});

it.each(['a', 'b', 'c'])('plays through doors on a line that delays and loses messages (seed %s)', (seed) => {
  const session = new Session(seed);
  session.line = { delay: [10, 900], loss: 0.2 };
  session.run(120, botAtTheKeys());
  expectAgreement(session);
  expect(session.serverView.deepestLevel).toBeGreaterThanOrEqual(3);
  expect(new Set(session.refusals)).toEqual(new Set(['BATCH_OVERLAPS']));
});

it.each([
  ['never arrived', { loss: 1 }],
  ['was stored, but not answered', { loss: 0, answerLoss: 1 }],
])('loses nothing to a dropped connection when the batch %s', (_, losses) => {
  const session = new Session('dropped').run(2, pacing);
  session.line = { ...session.line, ...losses };
  session.run(60, pacing);
  const { status, view } = session.predictor;
  expect(status).toBe('WAITING');
  expect(view.tick).toBeGreaterThan(180);
  expectAgreement(session);
  expect(session.serverView.tick).toBe(view.tick);
  expect(session.refusals).not.toContain('AHEAD_OF_CLOCK');
});

it('sends nothing while idle, pauses after four seconds, and resumes without a refusal', () => {
  const session = new Session('idle').run(1, pacing).run(1);
  const [sent, { tick }] = [session.sent.length, session.serverView];
  session.run(600);
  expect([session.sent.length, session.predictor.status, session.predictor.view.tick]).toEqual([
    sent,
    'PAUSED',
    tick + 120,
  ]);

  session.run(5, pacing);
  expect(session.sent[sent]).toMatchObject({ fromTick: tick, inputs: [{ keys: [], ticks: 120 }, { ticks: 1 }] });
  expect([session.refusals, session.statuses.has('WAITING')]).toEqual([[], false]);
  expectAgreement(session);
});

it('is never ahead of the clock, however idling, slow frames and delay are mixed', () => {
  const session = new Session('mixed');
  for (let spell = 0; spell < 150; spell++) {
    session.line = { delay: [0, session.dice.pick([30, 3000])], loss: 0.1 };
    session.frameMs = session.dice.pick([17, 100, 400]);
    session.run(session.dice.between(1, 7), session.dice.chance(0.5) ? () => ['JUMP'] : undefined);
  }
  expect(new Set(session.refusals)).toEqual(new Set(['BATCH_OVERLAPS']));
  expectAgreement(session);
});

it('is slowed to real time when its clock runs fast, and loses no input', () => {
  const session = new Session('fast');
  session.clockRate = 1.2;
  session.run(60, pacing);
  expect(session.refusals).toContain('AHEAD_OF_CLOCK');
  expect(session.predictor.view.tick / 30).toBeCloseTo(60, -1);
  expectAgreement(session);
});
