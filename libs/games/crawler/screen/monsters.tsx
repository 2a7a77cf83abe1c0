import { counted, spanOf, wordsOf } from 'rollbook/engine';
import { Badge, keepFocus, Meter, Sheet } from 'rollbook/react';
import { damageRange, furnitureOf, rewardFor, StepMap, TABLES, type CrawlerView } from '../rules';
import { SpriteIcon } from './sprite-icon';
import { weaponName } from './weapons';

interface MonstersProps {
  view: CrawlerView;
  /** The one that is pointed out in the room. */
  studied: number | null;
  onStudy: (id: number) => void;
}

export function Monsters({ view, studied, onStudy }: MonstersProps) {
  const { room, player } = view;
  if (room.monsters.length === 0) return null;
  const reach = 1 + (TABLES.points.turn - TABLES.points.attack) / TABLES.points.step;
  const steps = new StepMap(room.rows, [player.at], { blocked: furnitureOf(room) });
  return (
    <Sheet title={counted(room.monsters.length, 'monster')}>
      <ul aria-label="Monsters" className="grid gap-1.5">
        {room.monsters.map((monster) => {
          const { id, kind, at, hp, maxHp, stats, weapon } = monster;
          const { min, max } = damageRange(monster);
          const { gold, xp } = rewardFor(view, monster);
          const away = steps.stepsFrom(at);
          return (
            <li key={id}>
              <button
                type="button"
                aria-expanded={id === studied}
                className="grid w-full gap-1 rounded-md border px-2 py-1.5 text-left text-xs hover:bg-sunken aria-expanded:border-accent"
                onMouseDown={keepFocus}
                onClick={() => onStudy(id)}
              >
                <span className="flex items-center gap-2">
                  <SpriteIcon name={kind} />
                  <span className="grow">
                    <span className="block text-sm font-medium">
                      {wordsOf(kind)} {away <= reach && <Badge tone="bad">Can hit you</Badge>}
                    </span>
                    <span className="text-muted">{`Hits for ${spanOf(min, max)}`}</span>
                  </span>
                  <Meter label="HP" tone="life" value={hp} max={maxHp} />
                </span>
                {id === studied && (
                  <span>
                    {`${counted(away, 'step')} away. STR ${stats.strength}, DEX ${stats.dexterity}, CON ${stats.constitution}. ${weaponName(weapon)}. Worth ${xp} XP and ${gold} gold.`}
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
