import { refuse, type Refusal } from '../decision';
import type { Game, GameOf, Tagged } from '../game/game';
import { explainIssues } from '../issues';
import type { MatchCommand } from '../match/commands';
import type { Step } from '../match/draft';
import type { Entry } from '../match/match';
import { LocalMatch, SECONDS_BETWEEN_ACTIONS, type LocalMatchOptions } from '../simulation/local-match';
import type { Line, LineAction } from './line';

const USUAL_WAIT_MS = SECONDS_BETWEEN_ACTIONS * 1000;

/** The actions that led to these entries. */
export function actionsOf(entries: readonly Pick<Entry, 'at' | 'cause'>[]): LineAction[] {
  return entries.flatMap(({ cause, at }, index): LineAction[] => {
    const command = cause?.command;
    if (!command || command.type === 'Start') return [];
    const waitMs = at - (entries[index - 1]?.at ?? at);
    const wait = waitMs === USUAL_WAIT_MS ? {} : { waitMs };
    const inPerson = command.type === 'Act' && command.by === 'PLAYER';
    return [inPerson ? { seat: command.seat, action: command.action, ...wait } : { command, ...wait }];
  });
}

export function commandOf(taken: LineAction): MatchCommand {
  return 'command' in taken ? taken.command : { type: 'Act', seat: taken.seat, by: 'PLAYER', action: taken.action };
}

/** Decides the next action of a line. One that no longer fits the game's schema is refused. */
export function takeAction<State, Event extends Tagged>(
  local: LocalMatch<State, Event>,
  taken: LineAction,
): Step<State, Event> | Refusal {
  const command = parsed(local.game, commandOf(taken));
  if ('accepted' in command) return command;
  const pause = (taken.waitMs ?? USUAL_WAIT_MS) / 1000;
  local.wait(pause);
  const step = local.send(command);
  if (!step.accepted) local.wait(-pause);
  return step;
}

/** The match that a line leads to. Throws at an action that is refused. */
export function playLine<State, Event extends Tagged>(
  game: GameOf<State, Event>,
  { actions, ...start }: LocalMatchOptions & Pick<Line, 'actions'>,
): LocalMatch<State, Event> {
  const local = new LocalMatch(game, start);
  for (const [index, action] of actions.entries()) {
    const step = takeAction(local, action);
    if (!step.accepted) throw new Error(`Action ${index + 1}, ${JSON.stringify(action)}, is refused: ${step.message}`);
  }
  return local;
}

function parsed(game: Game, command: MatchCommand): MatchCommand | Refusal {
  if (!('action' in command)) return command;
  const schema = command.type === 'Act' ? game.schemas.action : game.house?.action;
  const action = schema?.safeParse(command.action);
  if (!action) return command;
  return action.success
    ? { ...command, action: { ...action.data } }
    : refuse('BAD_ACTION', explainIssues(action.error));
}
