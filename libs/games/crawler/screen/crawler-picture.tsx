import { spanOf, wordsOf } from 'rollbook/engine';
import { Badge, Figures, Meter, Sheet, type Picking } from 'rollbook/react';
import type { ReactNode } from 'react';
import { canWield, damageRange, selectedMonster, type Cell, type CrawlerView, type Weapon } from '../rules';
import { CrawlerRoom } from './crawler-room';

export function CrawlerPicture({ view, ...picking }: { view: CrawlerView } & Picking<Cell>) {
  const { room, player, turn, points, score, ending } = view;
  if (room.rows.length === 0) return <Sheet title="The crawl is about to begin">{null}</Sheet>;
  const target = selectedMonster(view);
  return (
    <div className="@container">
      <div className="grid items-start gap-3 @xl:grid-cols-[1fr_15rem]">
        <CrawlerRoom room={room} player={player.at} selected={target ? [target.at] : []} {...picking} />
        <div className="grid gap-3">
          <Sheet title={`Level ${room.level}, room ${room.number}`}>
            <Figures figures={{ Turn: turn, 'Points left': points, Score: score }} />
            {ending && (
              <p>
                <Badge tone={ending.endsWith('VICTORY') ? 'good' : 'bad'}>{wordsOf(ending)}</Badge>
              </p>
            )}
          </Sheet>
          <Adventurer view={view}>
            <Weapons view={view} />
          </Adventurer>
          {target && (
            <Sheet title={`Target: ${target.kind.toLowerCase()}`}>
              <Meter label="HP" tone="life" value={target.hp} max={target.maxHp} />
            </Sheet>
          )}
        </div>
      </div>
    </div>
  );
}

export function Adventurer({ view, children }: { view: CrawlerView; children?: ReactNode }) {
  const { player, victoryGold, victoryLevel } = view;
  const { stats } = player;
  return (
    <Sheet title={`${wordsOf(player.class)}, level ${player.level} of ${victoryLevel}`}>
      <Meter label="HP" tone="life" value={player.hp} max={player.maxHp} />
      <Meter label="XP" value={player.xp} max={player.xpNeeded} />
      <Meter label="Gold" value={player.gold} max={victoryGold} />
      <Figures
        figures={{
          STR: stats.strength,
          DEX: stats.dexterity,
          CON: stats.constitution,
          Luck: stats.luck,
          Potions: player.potions,
        }}
      />
      {children}
    </Sheet>
  );
}

function Weapons({ view }: { view: CrawlerView }) {
  const { player } = view;
  function strengthOf(weapon: Weapon): string {
    if (!canWield(player.stats, weapon)) return 'cannot wield';
    const { min, max } = damageRange({ stats: player.stats, weapon });
    return spanOf(min, max);
  }
  return (
    <ul aria-label="Weapons" className="grid gap-0.5 text-xs">
      {[player.weapon, ...player.pack].map((weapon, slot) => (
        <li key={slot} className="flex justify-between gap-2 text-muted first:font-semibold first:text-ink">
          <span>{`${wordsOf(weapon.kind)} ${weapon.level}${slot === 0 ? ', in hand' : ''}`}</span>
          <span className="tabular-nums">{strengthOf(weapon)}</span>
        </li>
      ))}
    </ul>
  );
}
