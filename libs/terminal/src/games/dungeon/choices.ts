import {
  enemyName,
  FINAL_ROOM,
  findChance,
  hitChance,
  isFatal,
  itemFacts,
  type Action,
  type CharacterView,
  type ItemView,
  type View,
} from '@rollbook/dungeon';
import { wrapped } from '../../screen/columns';
import { dim, spansOf, styled, type Line } from '../../screen/text';
import { percent } from '../../screen/words';
import { DIALOG_WIDTH } from '../../widgets/dialog';
import { roomNote } from './sheet';

export interface Option {
  readonly action: Action;
  readonly label: Line;
  readonly detail: readonly Line[];
}

export const FATAL = styled('FATAL ', 'bold', 'red');

const about = (text: string) => wrapped(text, DIALOG_WIDTH).slice(0, 2).map(dim);

export function itemDetail({ description, facts }: { readonly description: string; readonly facts: string }): Line[] {
  return [facts, ...about(description)];
}

export const carriedDetail = (item: ItemView) => itemDetail({ ...item, facts: itemFacts(item) });

/** What can be done where the character stands. */
export function optionsOf(view: View, character: CharacterView): Option[] {
  const warned = (option: Option) =>
    isFatal(view, option.action) ? { ...option, label: [FATAL, ...spansOf(option.label)] } : option;
  return everyOption(view, character).map(warned);
}

function everyOption({ run }: View, { att, def, per, difficulty }: CharacterView): Option[] {
  if (!run)
    return [
      {
        action: { type: 'StartRun' },
        label: 'Start a run',
        detail: about(`Its first room has difficulty ${difficulty}.`),
      },
    ];
  const { number, enemies, items, exits, searches } = run.room;
  const finish: Option = {
    action: { type: 'FinishRun' },
    label: styled(`Finish the run, for ${run.pendingXp} XP`, 'green'),
    detail: [],
  };
  return [
    ...(number === FINAL_ROOM ? [finish] : []),
    ...enemies.map((enemy): Option => ({
      action: { type: 'Attack', enemy: enemy.id },
      label: ['Attack ', styled(enemyName(enemy), 'red'), ` ${enemy.hp}/${enemy.maxHp} HP`],
      detail: [
        `You hit ${percent(hitChance(att, enemy.def))}. It hits ${percent(hitChance(enemy.att, def))} for ${enemy.damage}. Worth ${enemy.xp} XP.`,
        ...about(enemy.description),
      ],
    })),
    ...items.map((item): Option => ({
      action: { type: 'PickUp', item: item.id },
      label: ['Pick up ', styled(item.name, 'yellow')],
      detail: carriedDetail(item),
    })),
    ...exits.map((to): Option => ({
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
