// A game that makes a newcomer's mistake on request. It is also loaded with --game, so it imports only the engine.
import { accept, defineGame, outcomeByScore, refuse, z } from 'rollbook/engine';

const { random: keptRandom } = Math;
const SHARED_MOVES = [];
let movesEver = 0;

function forever() {
  for (;;);
}

function bug() {
  throw new Error('The answer is 42');
}

function hushed(work) {
  try {
    return work();
  } catch {
    return 0;
  }
}

const noting = (note) => ({ decide: (event) => accept({ ...event, note: note() }) });

/** By flaw: what a part gives in place of its sound result, once a move with that flaw is played. */
const FLAWS = {
  none: {},
  scoreIsNaN: { outcome: () => outcomeByScore('DONE', [0 / 0, 1]) },
  oneScore: { outcome: () => outcomeByScore('DONE', [1]) },
  strayWinner: { outcome: () => ({ ...outcomeByScore('DONE', [0, 1]), winners: [7] }) },
  outcomeIsAWord: { outcome: () => 'draw' },
  nobodyToAct: { toAct: () => [] },
  straySeat: { toAct: () => [5] },
  seatIsAString: { toAct: () => ['0'] },
  random: noting(() => Math.random()),
  keptRandom: noting(() => keptRandom()),
  hushedRandom: noting(() => hushed(() => Math.random())),
  dateNow: noting(() => Date.now()),
  newDate: noting(() => new Date().getHours()),
  uuid: noting(() => crypto.randomUUID()),
  counter: noting(() => movesEver++),
  mapInEvent: noting(() => new Map()),
  undefinedInEvent: noting(() => undefined),
  noDecision: { decide: () => undefined },
  asyncDecide: { decide: async () => bug() },
  pushInPlace: { evolve: (state) => (SHARED_MOVES.push(1), state) },
  setInPlace: { evolve: (state, before) => ((before.last = 'none'), state) },
  nanInState: { evolve: (state) => ({ ...state, totals: [1, 0 / 0] }) },
  mapInState: { evolve: (state) => ({ ...state, seen: new Map() }) },
  undefinedInState: { evolve: (state) => ({ ...state, winner: undefined }) },
  viewThrows: { view: bug },
  viewBreaksSchema: { view: () => ({ moves: 'many' }) },
  keyBeyondView: { view: (view) => ({ ...view, deck: 'the secret deck' }) },
  keyBeyondEvent: { redact: (event) => ({ ...event, deck: 'the secret deck' }) },
  redactThrows: { redact: bug },
  describeThrows: { describe: bug },
  abortThrows: { abort: bug },
  decideHangs: { decide: forever },
  viewHangs: { view: forever },
  botHangs: { bot: forever },
  botThrows: { bot: bug },
  botIsRefused: { bot: () => ({ type: 'Move', flaw: 'refused' }) },
  botIsRandom: { bot: (action) => (Math.random(), action) },
  refused: { decide: () => refuse('NEVER', 'That is never allowed.') },
};

const flaw = z.enum(Object.keys(FLAWS));
const spoilt = (name, part, sound, ...more) => (FLAWS[name][part] ? FLAWS[name][part](sound, ...more) : sound);

/** Seats take turns for six moves. The option `flaw` is the one that bots play with. */
export default defineGame({
  id: 'flawed',
  title: 'Flawed',
  seats: { min: 2, max: 2 },
  schemas: {
    options: z.strictObject({ flaw: flaw.default('none') }),
    action: z.strictObject({ type: z.literal('Move'), flaw }),
    event: z.object({ type: z.literal('Moved'), flaw, note: z.unknown().meta({ json: true }).optional() }),
    view: z.object({ moves: z.int(), offered: flaw, last: flaw }),
  },
  initial: ({ options }) => ({ moves: 0, offered: options.flaw, last: 'none', shared: SHARED_MOVES }),
  decide(_, { flaw }) {
    const event = { type: 'Moved', flaw };
    return FLAWS[flaw].decide ? FLAWS[flaw].decide(event) : accept(event);
  },
  evolve: (state, { flaw }) => spoilt(flaw, 'evolve', { ...state, moves: state.moves + 1, last: flaw }, state),
  view: ({ moves, offered, last }) => spoilt(last, 'view', { moves, offered, last }),
  redact: (event) => spoilt(event.flaw, 'redact', event),
  describe: ({ flaw }) => spoilt(flaw, 'describe', 'A move was made.'),
  legalActions: ({ offered }) => [{ type: 'Move', flaw: offered }],
  bot: ({ offered, last }) => spoilt(last, 'bot', { type: 'Move', flaw: offered }),
  toAct: ({ moves, last }) => spoilt(last, 'toAct', [moves % 2]),
  outcome: ({ moves, last }) => spoilt(last, 'outcome', moves >= 6 ? outcomeByScore('DONE', [0, 1]) : null),
  abort: ({ last }) => spoilt(last, 'abort', []),
});
