import { dim, percent, spansOf, styled, type Line } from 'rollbook/terminal';
import {
  enemyName,
  FINAL_ROOM,
  findChance,
  hitChance,
  isFatal,
  type Action,
  type CharacterView,
  type View,
} from '../rules';
import { about, carriedDetail, FATAL } from './details';
import { roomNote } from './sheet';

export interface RoomAction {
  readonly action: Action;
  readonly label: Line;
  readonly detail: readonly Line[];
}

/** What can be done where the character stands. */
export function roomActionsOf(view: View, character: CharacterView): RoomAction[] {
  const warned = (choice: RoomAction) =>
    isFatal(view, choice.action) ? { ...choice, label: [FATAL, ...spansOf(choice.label)] } : choice;
  return allActions(view, character).map(warned);
}

function allActions({ run }: View, { att, def, per, difficulty }: CharacterView): RoomAction[] {
  if (!run)
    return [
      {
        action: { type: 'StartRun' },
        label: 'Start a run',
        detail: about(`Its first room has difficulty ${difficulty}.`),
      },
    ];
  const { number, enemies, items, exits, searches } = run.room;
  const finish: RoomAction = {
    action: { type: 'FinishRun' },
    label: styled(`Finish the run, for ${run.pendingXp} XP`, 'green'),
    detail: [],
  };
  return [
    ...(number === FINAL_ROOM ? [finish] : []),
    ...enemies.map((enemy): RoomAction => ({
      action: { type: 'Attack', enemy: enemy.id },
      label: ['Attack ', styled(enemyName(enemy), 'red'), ` ${enemy.hp}/${enemy.maxHp} HP`],
      detail: [
        `You hit ${percent(hitChance(att, enemy.def))}. It hits ${percent(hitChance(enemy.att, def))} for ${enemy.damage}. Worth ${enemy.xp} XP.`,
        ...about(enemy.description),
      ],
    })),
    ...items.map((item): RoomAction => ({
      action: { type: 'PickUp', item: item.id },
      label: ['Pick up ', styled(item.name, 'yellow')],
      detail: carriedDetail(item),
    })),
    ...exits.map((to): RoomAction => ({
      action: { type: 'Move', to },
      label: [`Go to ${to}`, dim(`: ${roomNote(run, to)}`)],
      detail: [
        `Room ${to}: ${roomNote(run, to)}`,
        ...about(enemies.length > 0 ? 'The enemies here strike as you leave.' : ''),
      ],
    })),
    {
      action: { type: 'Search' },
      label: ['Search', dim(searches > 0 ? `: ${searches} so far` : '')],
      detail: about(
        `Costs 1 HP. If an item or a passage is hidden here, you find it ${percent(findChance(per))} of the time.`,
      ),
    },
  ];
}
