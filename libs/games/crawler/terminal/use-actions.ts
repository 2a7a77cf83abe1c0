import { cycled, useHost, useKeys, useMatch, UserError } from 'rollbook/terminal';
import {
  actionToward,
  DIRECTIONS,
  directionTo,
  neighbour,
  obstacleAt,
  refusalOf,
  selectedMonster,
  type CrawlerAction,
  type CrawlerView,
  type Direction,
  type Obstacle,
} from '../rules';
import type { Topic } from './dialogs';

/** The keys that play, and hints for those that have something to act on. */
export function useActions(view: CrawlerView, open: (topic: Topic) => void) {
  const { attempt, showError } = useHost();
  const { myTurn, send } = useMatch();
  const { room, player } = view;
  const target = selectedMonster(view);

  const act = (action: CrawlerAction) =>
    attempt(async () => {
      const refusal = refusalOf(view, action);
      if (refusal) throw new UserError(refusal.message);
      await send(action);
    });
  const beside = (obstacle: Obstacle) =>
    DIRECTIONS.filter((way) => obstacleAt(room, neighbour(player.at, way)) === obstacle);
  const toward = (way: Direction) => (beside('vendor').includes(way) ? open(way) : void act(actionToward(view, way)));
  function towardFirst(obstacle: Obstacle) {
    const [way] = beside(obstacle);
    if (way) toward(way);
    else showError(`There is no ${obstacle} beside you.`);
  }
  function selectNext() {
    const direction = cycled(beside('monster'), target && directionTo(player.at, target.at), 1);
    if (direction) void act({ type: 'SelectMonster', direction });
    else showError('There is no monster beside you.');
  }

  const keys = {
    up: () => toward('NORTH'),
    down: () => toward('SOUTH'),
    left: () => toward('WEST'),
    right: () => toward('EAST'),
    k: () => (target ? act({ type: 'Attack' }) : towardFirst('monster')),
    tab: selectNext,
    o: () => towardFirst('chest'),
    a: () => towardFirst('door'),
    b: () => towardFirst('vendor'),
    p: () => act({ type: 'DrinkPotion' }),
    z: () => act({ type: 'EndTurn' }),
    l: () => open('SwapWeapon'),
    s: () => open('DiscardWeapon'),
    r: () => (player.raises > 0 ? open('raise') : showError('Only a level-up lets you raise a stat.')),
  };
  useKeys(myTurn ? keys : {});

  const hints = [
    beside('monster').length > 0 && 'K attack',
    beside('chest').length > 0 && 'O open',
    beside('vendor').length > 0 && 'B trade',
    beside('door').length > 0 && 'A door',
    player.hp <= player.maxHp / 2 && player.potions > 0 && 'P drink',
  ];
  return { act, hints };
}
