import { spanOf, wordsOf } from 'rollbook/engine';
import { styled, type Span } from 'rollbook/terminal';
import { damageRange, canWield, type CrawlerView, type Stats, type Weapon } from '../rules';

export function statsText({ strength, dexterity, constitution, luck }: Stats): string {
  return `STR ${strength} DEX ${dexterity} CON ${constitution} LUCK ${luck}`;
}

/** With the damage that this player would deal, against the weapon in hand, or else the stats that it needs. */
export function weaponLabel(view: CrawlerView, weapon: Weapon): Span[] {
  const { stats } = view.player;
  const name = `${wordsOf(weapon.kind)} L${weapon.level}`.padEnd(11);
  if (!canWield(stats, weapon)) {
    const needs = [
      weapon.needsStrength > stats.strength && `STR ${weapon.needsStrength}`,
      weapon.needsDexterity > stats.dexterity && `DEX ${weapon.needsDexterity}`,
    ];
    return [name, styled(`needs ${needs.filter(Boolean).join(', ')}`, 'red')];
  }
  const mean = (held: Weapon) => {
    const { min, max } = damageRange({ stats, weapon: held });
    return (min + max) / 2;
  };
  const gain = mean(weapon) - mean(view.player.weapon);
  const change = gain === 0 ? '' : styled(` (${gain > 0 ? '+' : ''}${gain})`, gain > 0 ? 'green' : 'dim');
  return [name, `hits for ${damageText({ stats, weapon })}`, change];
}

export function damageText(fighter: { stats: Stats; weapon: Weapon }): string {
  const { min, max } = damageRange(fighter);
  return spanOf(min, max, '-');
}
