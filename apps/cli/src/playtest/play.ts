import { counted, publicDice } from 'rollbook/engine';
import type { CheckedMatch } from './checked-match';
import { cpuDeadline } from './cpu-time';
import { Endless } from './fault';
import { Players, type Style } from './players';

/** Random play may never end a sound game, so bots take over after this many actions. */
const ACTIONS_IN_STYLE = 300;
/** Each of a match's first actions is inspected, and then ever fewer. */
const INSPECTED_AT_FIRST = 20;
const DRAWS_CHANGED = 8;
/** Where the state grows with each action, a match would take hours to reach the bound on actions. */
const LONGEST_MATCH_SECONDS = 60;

export interface Bounds {
  /** A match that lasts longer is endless. */
  readonly maxActions: number;
  /** A match is left after this many actions, which is no fault. */
  readonly stopAfter?: number;
}

/** The script of one match of a test. Gives the number of its actions. */
export function* play(match: CheckedMatch, style: Style, { maxActions, stopAfter = Infinity }: Bounds) {
  const players = new Players(match);
  const dice = publicDice('inspections', match.local.match.terms.id);
  const tookTooLong = cpuDeadline(LONGEST_MATCH_SECONDS);
  let actions = 0;

  for (; actions < stopAfter; actions++) {
    const inStyle = actions < ACTIONS_IN_STYLE;
    const isSampled = dice.chance(INSPECTED_AT_FIRST / (actions + 1));
    match.thorough = inStyle || isSampled;
    if (isSampled && !match.isOver) {
      match.inspect();
      yield;
    }
    if (!players.playOne(inStyle ? style : 'bots')) break;
    yield;
    if (match.isOver || (actions + 1 < maxActions && !tookTooLong())) continue;
    throw new Endless(`The match had not ended after ${counted(actions + 1, 'action')}.`);
  }
  match.inspect();
  yield;
  match.changeDraws(DRAWS_CHANGED);
  return actions;
}
