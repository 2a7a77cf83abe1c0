import { counted, type SeatNames } from 'rollbook/engine';
import { ticksIn } from '../physics/inputs';
import { msOf } from '../run/clock';
import type { PlatformerEvent } from '../run/events';
import type { PlatformerView } from '../run/view';
import { pictureOf } from './picture';

export function render(view: PlatformerView): string {
  return [...pictureOf(view).map((line) => line.trimEnd()), statusLine(view)].join('\n');
}

export function statusLine(view: PlatformerView): string {
  const { hero, level } = view;
  const figures = [`Level ${level.number}`, `XP ${hero.xp}`, `HP ${hero.hp}`, `Ammo ${hero.rounds}/${hero.capacity}`];
  return [...figures, timeOf(view), ...remarksOn(view)].join('   ');
}

function timeOf({ tick }: PlatformerView): string {
  const seconds = Math.floor(msOf(tick) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function remarksOn({ hero, over, killedBy }: PlatformerView): string[] {
  if (killedBy) return [`Killed by a ${killedBy.toLowerCase()}`];
  if (over) return ['Run ended'];
  return [...(hero.oneShot ? ['One-shot'] : []), ...(hero.invulnerableTicks > 0 ? ['Shielded'] : [])];
}

export function describe(event: PlatformerEvent, nameOf: SeatNames): string {
  const player = nameOf(0);
  switch (event.type) {
    case 'RunBegan':
      return `${player} set out on level ${event.level.number}.`;
    case 'InputsPlayed':
      return `${player} played ${counted(ticksIn(event.inputs), 'tick')} from tick ${event.fromTick}.`;
    case 'LevelEntered':
      return `${player} ${event.generated ? 'reached' : 'returned to'} level ${event.number}.`;
    case 'HeroDied':
      return `A ${event.by.toLowerCase()} killed ${player}, who had collected ${event.score} XP.`;
    case 'PlayerQuit':
      return `${player} ended the run with ${event.score} XP.`;
  }
}
