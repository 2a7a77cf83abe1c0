// From an action to its events, and from an event to what a viewer gets of it.
import { accept, plainSentence, sees, wordsOf } from 'rollbook/engine';
import type { Decision, Seat, SeatNames, Turn, Viewer } from 'rollbook/engine';
import type { Action, State, TypeName } from './checked';
import { judge } from './choices';
import type { Says } from './definition';
import { changesBetween, copyOf, keyOf, type Change, type Fields } from './json';
import { Referee, type Circumstances } from './referee';
import type { MoveRule, Rules } from './rules';
import { viewOf } from './views';

export interface SeenEvent extends Fields {
  type: TypeName;
  seat?: Seat;
  says: Says;
}

export interface Event extends SeenEvent {
  /** All that a replay needs. No viewer gets them, so neither their size nor their number tells anything. */
  changes: Change[];
}

/** Runs the rules on a copy, so that a throw leaves the state as it was. A draft of proxies takes twice as long. */
function onCopy(rules: Rules, before: State, circumstances: Circumstances, work: (referee: Referee) => void) {
  const state = copyOf(before);
  const referee = new Referee(rules, state, circumstances);
  work(referee);
  return { state, says: referee.says ?? [], ranSteps: referee.ranSteps, refusal: referee.refusal };
}

export function setUp(rules: Rules, initial: State, circumstances: Circumstances): Event {
  const { state, says } = onCopy(rules, initial, circumstances, (referee) => referee.start());
  return { type: 'SetUp', says, changes: changesBetween(initial, state) };
}

export function decide(rules: Rules, before: State, sent: Action, turn: Turn): Decision<Event> {
  const { seat } = turn;
  const judged = judge(rules, rules.hides ? viewOf(rules, before, seat) : before, seat, sent);
  if (!('action' in judged)) return judged;
  const { action } = judged;
  const phase = rules.phaseOf(before);
  const seals = phase.order === 'sealed';
  if (seals && keyOf(before.flow.sealed[seat]) === keyOf(action)) return accept();

  const moved = onCopy(rules, before, turn, (referee) => referee.move(seat, action));
  if (moved.refusal) return moved.refusal;
  const ended = moved.state.flow.queue.length > 0 ? null : onCopy(rules, moved.state, turn, (next) => next.endPhase());
  const first = (after: State): Event => {
    const changes = changesBetween(before, after);
    if (seals) return { type: 'MoveSealed', seat, move: action, says: [], changes };
    return eventOf(rules.moveNamed(action.type), seat, action, moved.says, changes);
  };
  if (!ended || !(seals || ended.ranSteps)) return accept(first((ended ?? moved).state));

  // A sealed move that is not open gets no event, since its type alone could tell a role.
  const revealed = moved.state.flow.sealed.flatMap((sealed, by) => {
    const move = sealed && rules.moveNamed(sealed.type);
    return sealed && move?.open ? eventOf(move, by, sealed, [], []) : [];
  });
  const changes = changesBetween(moved.state, ended.state);
  return accept(first(moved.state), ...revealed, { type: 'PhaseEnded', phase: phase.name, says: ended.says, changes });
}

function eventOf(move: MoveRule, seat: Seat, action: Action, says: Says, changes: Change[]): Event {
  const event: Event = { type: move.event, seat, says, changes };
  for (const { name } of move.choices) event[name] = action[name] ?? null;
  return event;
}

/** The fields of an event that only its seat may see. */
export function privateFieldsOf(rules: Rules, { type }: SeenEvent): readonly string[] {
  if (type === 'MoveSealed') return ['move'];
  for (const { event, open, choices } of rules.moves.values()) {
    if (event === type && !open) return choices.map(({ name }) => name);
  }
  return [];
}

export function redact(rules: Rules, { changes, ...seen }: Event, viewer: Viewer): SeenEvent {
  if (seen.seat === undefined || sees(viewer, seen.seat)) return seen;
  for (const name of privateFieldsOf(rules, seen)) seen[name] = null;
  return seen;
}

/** `schema` is the JSON Schema of the events. */
export function describe({ says, ...event }: SeenEvent, nameOf: SeatNames, schema: object): string {
  if (says.length > 0) return says.map((piece) => (typeof piece === 'number' ? nameOf(piece) : piece)).join('');
  if (event.type === 'SetUp') return 'The game was set up.';
  if (event.type === 'PhaseEnded') return `The ${wordsOf(String(event.phase)).toLowerCase()} phase ended.`;
  if (event.type === 'MoveSealed') return `${nameOf(event.seat ?? 0)} has chosen.`;
  return plainSentence(event, nameOf, schema);
}
