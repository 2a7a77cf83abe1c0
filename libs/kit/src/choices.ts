// Which actions a seat has. All of it reads the seat's view, so no list and no refusal can give a secret away.
import { refuse, wordsOf, type Dice, type Refusal, type Seat } from 'rollbook/engine';
import type { Action, Context, State } from './checked';
import type { Verdict } from './definition';
import { adviceOn, isEmpty, isOffered, listOf, sampleOf, samplesOf, shown, type Offer } from './offers';
import { actorOf, type ChoiceRule, type MoveRule, type Rules } from './rules';

/** A move with more ways to play it than this is sampled. */
const MAX_ACTIONS = 1000;
const SAMPLED_ACTIONS = 200;
const RANDOM_TRIES = 8;

const offerFor = (choice: ChoiceRule, view: State, context: Context): Offer =>
  choice.from ? choice.from(view, context) : choice.all(view.players.length);

/** An optional choice that has nothing to choose from is not asked. */
const isSkipped = (choice: ChoiceRule, offer: Offer) => choice.optional && isEmpty(offer);

/** Notes the value in the context, where later choices find it. */
function takes(choice: ChoiceRule, value: unknown, view: State, context: Context): boolean {
  context[choice.name] = value;
  return !choice.if || choice.if(view, context) === true;
}

export function isOpen(move: MoveRule, view: State, seat: Seat): boolean {
  return !move.if || move.if(view, actorOf(view, seat)) === true;
}

export function actionOf({ name, choices }: MoveRule, chosen: Record<string, unknown>): Action {
  const action: Action = { type: name };
  for (const choice of choices) if (chosen[choice.name] !== undefined) action[choice.name] = chosen[choice.name];
  return action;
}

/** The ways to play a move that is open: all of them, or some where they are many. */
export function actionsOf(move: MoveRule, view: State, seat: Seat): Action[] {
  const context: Context = actorOf(view, seat);
  const actions: Action[] = [];

  function choose(index: number): void {
    const choice = move.choices[index];
    if (!choice) return void actions.push(actionOf(move, context));
    const offer = offerFor(choice, view, context);
    if (isSkipped(choice, offer)) {
      context[choice.name] = undefined;
      choose(index + 1);
      return;
    }
    for (const value of listOf(offer)) {
      if (actions.length <= MAX_ACTIONS && takes(choice, value, view, context)) choose(index + 1);
    }
  }

  choose(0);
  if (actions.length <= MAX_ACTIONS) return actions;
  return samplesOf((dice) => tryAtRandom(move, view, seat, dice) ?? dice.pick(actions), SAMPLED_ACTIONS);
}

export function legalActions(rules: Rules, view: State, seat: Seat): Action[] {
  return rules.phaseOf(view).moves.flatMap((move) => (isOpen(move, view, seat) ? actionsOf(move, view, seat) : []));
}

/** A random way to play a move that is open. Trying is mostly quicker than listing. */
export function randomAction(move: MoveRule, view: State, seat: Seat, dice: Dice): Action | null {
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const action = tryAtRandom(move, view, seat, dice);
    if (action) return action;
  }
  const actions = actionsOf(move, view, seat);
  return actions.length > 0 ? dice.pick(actions) : null;
}

function tryAtRandom(move: MoveRule, view: State, seat: Seat, dice: Dice): Action | null {
  const context: Context = actorOf(view, seat);
  for (const choice of move.choices) {
    const offer = offerFor(choice, view, context);
    if (isSkipped(choice, offer)) continue;
    if (isEmpty(offer) || !takes(choice, sampleOf(offer, dice), view, context)) return null;
  }
  return actionOf(move, context);
}

/** The action without the choices that were not asked, or why it is refused. */
export function judge(rules: Rules, view: State, seat: Seat, action: Action): { action: Action } | Refusal {
  const move = rules.moveNamed(action.type);
  const context: Context = actorOf(view, seat);
  const verdict = rules.phaseOf(view).moves.includes(move) && (!move.if || move.if(view, context));
  if (verdict !== true) return refusalOf(verdict, 'NOT_NOW', '', `You cannot ${wordsOf(move.name).toLowerCase()} now.`);

  for (const choice of move.choices) {
    const offer = offerFor(choice, view, context);
    if (isSkipped(choice, offer)) continue;
    const value = action[choice.name];
    context[choice.name] = value;
    const verdict = isOffered(offer, value) && (!choice.if || choice.if(view, context));
    if (verdict === true) continue;
    const lead = value === undefined ? `"${choice.name}" is missing. ` : `"${choice.name}" cannot be ${shown(value)}. `;
    return refusalOf(
      verdict,
      'BAD_CHOICE',
      lead,
      adviceOn(offer, (other) => takes(choice, other, view, context)),
    );
  }
  return { action: actionOf(move, context) };
}

function refusalOf(verdict: Verdict, reason: string, lead: string, fallback: string): Refusal {
  if (typeof verdict === 'string') return refuse(reason, lead + verdict);
  return typeof verdict === 'object' ? verdict : refuse(reason, lead + fallback);
}
