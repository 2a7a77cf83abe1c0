import { counted, listed, type SeatNames } from 'rollbook/engine';
import type { Action } from '../actions';
import { MODIFIER_LORE, ROOM_LORE } from '../content/room-lore';
import { withId } from '../ids';
import type { Item } from '../items/item';
import { hitChance } from '../run/odds';
import type { CharacterView } from '../view/character-view';
import type { EnemyView, RunView } from '../view/run-view';
import type { View } from '../view/view-schema';
import { mapLines } from './render-map';
import { bonusesText, enemyName, epitaphOf, itemFacts } from './words';

export function render(view: View, nameOf: SeatNames): string {
  const { status, character, run, death } = view;
  const who = nameOf(0);
  if (!character) return `${who} has rolled ${listed(view.rolls.map(String))}. Assign four to STR, INT, AGI and CON.`;

  const career = `${character.xp} XP from ${counted(character.runsFinished, 'finished run')}`;
  if (death) return `Here lies ${who}, ${epitaphOf(death)}.\n${career}.`;
  if (status !== 'ALIVE') return `${who} ${status === 'RETIRED' ? 'has retired' : 'was expelled'} with ${career}.`;

  const blocks = [
    [`${who}: ${career}, ${counted(character.coins, 'coin')}`, ...sheetLines(character)],
    belongingLines(character),
    run ? roomLines(run, character) : [`Between runs. The next starts at difficulty ${character.difficulty}.`],
    section('Fatal now', [...new Set(view.fatalActions.map((action) => actionText(view, action)))]),
    run ? section('Map', mapLines(run)) : [],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function sheetLines({ hp, maxHp, att, def, per, damage, attributes }: CharacterView): string[] {
  const { strength, intellect, agility, constitution } = attributes;
  return [
    `HP ${hp}/${maxHp}  ATT ${att}  DEF ${def}  PER ${per}  damage ${damage}`,
    `STR ${strength}  INT ${intellect}  AGI ${agility}  CON ${constitution}`,
  ];
}

function belongingLines({ backpack, capacity, sources, listings, lostProperty }: CharacterView): string[] {
  const carried = backpack.map((item) => `${item.equipped ? '[equipped] ' : ''}${itemText(item)}`);
  const used = sources
    .filter(({ because }) => because === 'USED')
    .map(({ item, bonuses }) => `${item.name}: ${bonusesText(bonuses)}`);
  const offers = listings.map(({ item, price }) => `${itemText(item)}, for ${counted(price, 'coin')}`);
  return [
    ...section(`Backpack ${backpack.length}/${capacity}`, carried.length > 0 ? carried : ['empty']),
    ...section('Until you leave the room', used),
    ...section('On the market', offers),
    ...section('In lost property', lostProperty.map(itemText)),
  ];
}

function roomLines({ number, pendingXp, room }: RunView, character: CharacterView): string[] {
  const enemies = room.enemies.map((enemy) => enemyText(enemy, character));
  return [
    `Run ${number}, ${pendingXp} XP pending`,
    `Room ${room.number}: ${room.name}, ${MODIFIER_LORE[room.modifier].name} ${ROOM_LORE[room.kind].name}`,
    ROOM_LORE[room.kind].description,
    MODIFIER_LORE[room.modifier].description,
    ...section('Enemies', enemies),
    ...section('Items', room.items.map(itemText)),
    ...section('Hidden items', (room.hiddenItems ?? []).map(itemText)),
    `Passages to ${listed(room.exits.map(String))}`,
  ];
}

function enemyText(enemy: EnemyView, character: CharacterView): string {
  const { hp, maxHp, att, def, damage } = enemy;
  const odds = `you hit ${percent(hitChance(character.att, def))}, it hits ${percent(hitChance(att, character.def))}`;
  return `${enemyName(enemy)}: HP ${hp}/${maxHp}, ATT ${att}, DEF ${def}, damage ${damage} (${odds})`;
}

/** A few words for a button or a menu. */
export function actionText({ character, run }: View, action: Action): string {
  if (action.type === 'StartRun') return 'start a run';
  if (action.type === 'FinishRun') return 'finish the run';
  if (action.type === 'Search') return 'search';
  if (action.type === 'Move') return `move to room ${action.to}`;
  if (action.type === 'Attack') {
    const enemy = withId(run?.room.enemies ?? [], action.enemy);
    return `attack ${enemy ? enemyName(enemy) : 'an enemy'}`;
  }
  const items = [...(character?.backpack ?? []), ...(character?.lostProperty ?? []), ...(run?.room.items ?? [])];
  const verb = action.type === 'PickUp' ? 'pick up' : action.type.toLowerCase();
  return `${verb} the ${withId(items, action.item)?.name ?? 'item'}`;
}

function itemText(item: Item): string {
  return `${item.name}: ${itemFacts(item)}`;
}

function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];
}
