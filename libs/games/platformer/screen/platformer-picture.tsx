import { Badge, Figures, Meter, useMedia } from 'rollbook/react';
import type { ReactNode } from 'react';
import { msOf, TUNING, type PlatformerView } from '../rules';
import { PlatformerStage, type StageProps } from './platformer-stage';

const NARROW_COLUMNS = 32;

export function PlatformerPicture({ view, ...stage }: { view: PlatformerView } & Omit<StageProps, 'world'>) {
  return (
    <div className="grid grid-cols-1 gap-3">
      <FittedStage world={view} {...stage} />
      <HeroFigures view={view} />
    </div>
  );
}

/** An upright phone shows the part of the level around the hero. `overlay` is laid over it. */
export function FittedStage({ overlay, ...stage }: StageProps & { overlay?: ReactNode }) {
  const narrow = useMedia('(max-width: 40rem) and (orientation: portrait)');
  return (
    <div className="relative">
      <PlatformerStage columns={narrow ? NARROW_COLUMNS : undefined} {...stage} />
      {overlay}
    </div>
  );
}

export function HeroFigures({ view }: { view: PlatformerView }) {
  const { hero, level, tick, over, killedBy } = view;
  const seconds = Math.floor(msOf(tick) / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3 rounded-lg border bg-surface p-3 sideways:min-h-15 sideways:gap-x-4 sideways:gap-y-1 sideways:py-1">
      <span className="w-36 sideways:w-26">
        <Meter label="HP" tone="life" value={hero.hp} max={TUNING.hero.hp} />
      </span>
      <span className="w-36 sideways:w-26">
        <Meter label="Rounds" value={hero.rounds} max={hero.capacity} />
      </span>
      <Figures figures={{ XP: hero.xp, Level: level.number, Time: time }} />
      {hero.oneShot && <Badge tone="info">One shot kills</Badge>}
      {over && <Badge tone="bad">{killedBy ? `Killed by a ${killedBy.toLowerCase()}` : 'Quit'}</Badge>}
    </div>
  );
}
