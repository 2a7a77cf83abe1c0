import { accept, refuse } from 'rollbook/engine';
import { playLine } from 'rollbook/testing';
import { findFault } from './find-fault';
import { bare, drawing, race } from './planted.fixture';

const PLAN = { seed: '1', matches: 40, maxActions: 30, seconds: Infinity };

const faultIn = (load, plan = {}) => findFault(load(), load(), { ...PLAN, ...plan }).fault;

function bug() {
  throw new Error('A planted bug');
}

/** The part of the bare game, but for the calls that `spoil` answers. */
const spoilt = (part, spoil) => () => bare({ [part]: (...args) => spoil(...args) ?? drawing[part](...args) });
const tellsAll = (type) => spoilt('redact', (event) => (event.type === type ? event : null));

it.each([
  ['the kit', race],
  ['the bare contract', bare],
])('finds no fault in a sound game of %s', (_, load) => {
  expect(findFault(load(), load(), { ...PLAN, matches: 4 })).toMatchObject({ fault: null, matches: 4 });
});

it('takes no card for a leak that is turned over and put away at once', () => {
  function onStep({ deck }, { say }) {
    deck.unshift(deck.pop());
    return say`The top card was ${deck[0]}.`;
  }
  const load = () => race({ onStep, setup: (state, { dice }) => (state.deck = dice.shuffle([10, 11, 12])) });
  expect(findFault(load(), load(), { ...PLAN, matches: 4 }).fault?.problem).toBeUndefined();
});

// prettier-ignore
describe.each([
  ['throw', /A planted bug/, [
    ['in a move', 3, () => race({ onStep: ({ total }) => total === 7 && bug() })],
    ['that a bot meets in its search', 3, () => race({ bot: undefined, onStep: ({ total }, { by }) => total === 7 && by === 3 && bug() })],
    ['under an option', 1, () => race({ onStep: ({ options }) => options.hard && bug() })],
    ['with the most seats', 1, () => race({ onStep: ({ players }) => players.length === 3 && bug() })],
    ['after a rare roll', 4, spoilt('decide', (_, __, { dice }) => (dice.roll(12) === 1 ? bug() : null))],
    ['at the start', 0, spoilt('setup', bug)],
    ['in a view', 3, spoilt('view', ({ passes }) => (passes === 3 ? bug() : null))],
  ]],
  ['dead end', /no legal action|gave no seat/, [
    ['with no open move', 2, () => race({ mayMove: ({ total }) => total !== 5 })],
    ['with no legal action', 2, spoilt('legalActions', ({ passes }) => (passes === 2 ? [] : null))],
    ['with no seat to act', 2, spoilt('toAct', ({ passes }) => (passes === 2 ? [] : null))],
  ]],
  ['endless match', /had not ended after 30 actions/, [
    ['with no end at all', 0, () => race({ outcome: () => null })],
    ['after a trap', 2, () => race({ onStep: (state, { by }) => by === 2 && state.last === 2 && (state.total = -1e6) })],
    ['on the bare contract', 0, spoilt('decide', () => accept())],
  ]],
  ['leak', /tells \w+ what its view hides|gives a secret away/, [
    ['of a drawn card, in a sentence', 1, () => race({ onDraw: (_, { me, say }) => say`${me} drew ${me.cards.at(-1)}.` })],
    ['of a choice, in a sentence', 1, () => race({ onHide: (_, { me, number, say }) => say`${me} hid ${number}.` })],
    ['of an earlier choice', 2, () => race({ onStep: (_, { me, say }) => say`${me} had hidden ${me.number}.` })],
    ['in a refusal', 1, () => race(peeking())],
    ['of the shuffled deck', 0, tellsAll('Shuffled')],
    ['of a card that was shuffled long before', 1, tellsAll('Drew')],
  ]],
  ['impurity', /Math\.random|Date|two results|decided the same|in place|Loaded a second time/, [
    ['by Math.random', 2, () => race({ onStep: (state) => state.total > 3 && (state.total += Math.round(Math.random())) })],
    ['by the time', 1, spoilt('decide', () => void Date.now())],
    ['by a change in place', 1, spoilt('evolve', (state, { type }) => (type === 'Passed' ? void state.passes++ : null))],
    ['by a counter outside the state', 1, (calls = 0) => race({ onStep: (state) => (state.total += calls++ % 2) })],
    ['by chance as the file loads', 1, (bonus = ++loads) => race({ onStep: (state) => (state.total += bonus % 2) })],
  ]],
  ['bot', /bot threw an error: A planted bug/, [
    ['that throws', 0, () => bare({ bot: bug })],
    ['whose search throws', 0, () => bare({ guess: bug })],
  ]],
  ['breach', /listed as legal, but refused|bot chose/, [
    ['by a legal action that is refused', 4, spoilt('legalActions', () => [{ type: 'Draw' }, { type: 'Pass' }])],
    ['by a bot', 4, () => bare({ bot: () => ({ type: 'Pass' }) })],
  ]],
])('finds and shrinks each %s', (kind, problem, faults) => {
  it.each(faults)('%s', (_, most, load) => {
    const fault = faultIn(load, kind === 'bot' ? { matches: 3 } : {});
    expect(fault).toMatchObject({ kind, problem: expect.stringMatching(problem) });
    expect(fault.line.actions.length).toBeLessThanOrEqual(most);
  });
});

let loads = 0;

/** A move whose refusal depends on what another seat has hidden. */
const peeking = () => ({
  moves: {
    Guess: {
      event: 'Guessed',
      do(state, { seat }) {
        state.total += 4;
        return state.players.some((other) => other.seat !== seat && other.number > 4)
          ? refuse('HIGH', 'No.')
          : undefined;
      },
    },
  },
  bot: () => ({ type: 'Guess' }),
});

it('gives a line whose last action throws when it is played again', () => {
  const load = () => race({ onStep: ({ total }, { dice }) => total > 4 && dice.roll(3) === 1 && bug() });
  const { line } = faultIn(load);

  expect(playLine(load(), { ...line, actions: line.actions.slice(0, -1) }).match.status).toBe('ACTIVE');
  expect(() => playLine(load(), line)).toThrow('A planted bug');
});
