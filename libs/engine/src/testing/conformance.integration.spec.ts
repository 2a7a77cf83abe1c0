import { accept, defineGame, LocalMatch, playOut, refuse } from '../index';
import { checkConformance } from './conformance';
import { guessing, guessingParts as sound, guessingSecrets as secrets } from './guessing.fixture';

const check = (broken) => () => checkConformance(defineGame({ ...sound, ...broken }), { secrets });

describe('the conformance kit', () => {
  it('passes a sound game, having met refusals and secrets', () => {
    const report = checkConformance(guessing, { secrets });
    expect(report.matches).toBe(4);
    expect(report.refusals).toBeGreaterThan(0);
    expect(report.scrambles).toBeGreaterThan(0);
  });

  it('catches a view that shows a secret', () => {
    expect(check({ view: (state) => sound.view(state, 'everything') })).toThrow(/view of 0 gives a secret away/);
  });

  it('catches an event that shows a secret', () => {
    expect(check({ redact: (event) => event })).toThrow(/Dealt gives a secret away/);
  });

  describe('with no scrambler for it', () => {
    const onlySeatsSee = {
      view: (state, viewer) => sound.view(state, viewer === 'everything' ? 'spectator' : viewer),
    };
    const checkAlone = (parts) => () => checkConformance(defineGame({ ...sound, ...onlySeatsSee, ...parts }));

    it('passes events that hide what the views hide', () => {
      expect(checkAlone({})().matches).toBe(4);
    });

    it('catches a deal that is told to all', () => {
      expect(checkAlone({ redact: (event) => event })).toThrow(/Dealt tells 1 what its view hides/);
    });

    it('catches a later draw that is told to all', () => {
      const setup = () => [];
      expect(checkAlone({ setup, redact: (event) => event })).toThrow(/Dealt tells \w+ what its view hides/);
    });

    it('catches a secret choice that is told to all', () => {
      const decide = (_, { number }, { seat }) =>
        accept({ type: 'Dealt', seat, number }, { type: 'Guessed', seat, number: 1, points: 5 });
      const parts = { setup: () => [], decide, redact: (event) => event };
      expect(checkAlone(parts)).toThrow(/Dealt tells 1 what its view hides/);
    });

    it('catches a leak although the events are left unscrambled', () => {
      const leaky = defineGame({ ...sound, redact: (event) => event });
      const lazy = { ...secrets, scrambleEvent: (event) => event };
      expect(() => checkConformance(leaky, { secrets: lazy })).toThrow(/tells 1 what its view hides/);
    });
  });

  it('catches a refusal that tells a secret', () => {
    const decide = (state, action, turn) =>
      action.number === state.last
        ? refuse('JUST_GUESSED', `The numbers are ${state.numbers}.`)
        : sound.decide(state, action, turn);
    expect(check({ decide })).toThrow(/The answer to .* gives a secret away/);
  });

  it('catches a view that fails between two events of one command', () => {
    const initial = (table) => ({ ...sound.initial(table), numbers: table.seats.map(() => 0) });
    expect(check({ initial })).toThrow(/too_small/);
  });

  it('catches a legal action that is refused', () => {
    expect(check({ legalActions: () => [{ type: 'Guess', number: 1 }] })).toThrow(/listed as legal, but refused/);
  });

  it('catches a seat that must act and cannot', () => {
    expect(check({ legalActions: () => [] })).toThrow(/has no legal action/);
  });

  it('catches a state that is changed in place', () => {
    const evolve = (state, event) => Object.assign(state, sound.evolve(state, event));
    expect(check({ evolve })).toThrow(/read only/);
  });

  it('catches a state that JSON cannot hold', () => {
    expect(check({ initial: (table) => ({ ...sound.initial(table), best: Infinity }) })).toThrow(/plain JSON/);
  });

  it('catches a view that depends on the order of keys', () => {
    const view = (state, viewer) => ({ ...sound.view(state, viewer), scores: [Object.keys(state)[0].charCodeAt(0)] });
    expect(check({ view })).toThrow(/order of keys/);
  });

  it('catches chance that does not come from the dice', () => {
    let calls = 0;
    const decide = (_, { number }, { seat }) => accept({ type: 'Guessed', seat, number, points: calls++ % 2 });
    expect(check({ decide })).toThrow(/must be decided the same/);
  });

  it('catches a match that can neither end nor be resigned', () => {
    const endless = defineGame({ ...sound, outcome: () => null, resign: () => refuse('NEVER', 'Play on.') });
    expect(() => checkConformance(endless, { secrets, maxActions: 5, every: 10_000 })).toThrow(/neither ended/);
  });

  it('asks a game with secrets how to scramble them', () => {
    expect(() => checkConformance(guessing)).toThrow(/must give the kit `secrets`/);
  });

  it('does not take scrambling that changes nothing', () => {
    const idle = { scrambleState: (state) => state, scrambleEvent: (event) => event };
    expect(() => checkConformance(guessing, { secrets: idle })).toThrow(/proves nothing/);
  });

  it('wants a record of each rules version', () => {
    const local = new LocalMatch(guessing, { seed: 'old' });
    playOut(local);
    const second = defineGame({ ...sound, version: 2 });
    expect(() => checkConformance(second, { secrets, records: [local.record()] })).toThrow(/rules version 2/);
  });
});
