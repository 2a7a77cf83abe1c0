import { msOf, tuningOf, type PlatformerView } from '@rollbook/platformer';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge';
import { useMedia } from '../../ui/media';
import { Figures, Meter } from '../gauges';
import { PlatformerStage, type StageProps } from './platformer-stage';

const NARROW_COLUMNS = 32;

interface PictureProps extends Omit<StageProps, 'world'> {
  view: PlatformerView;
  /** Laid over the stage. */
  overlay?: ReactNode;
}

export function PlatformerPicture({ view, overlay, ...stage }: PictureProps) {
  const { hero, level, tick, over, killedBy } = view;
  const narrow = useMedia('(max-width: 40rem)');
  const seconds = Math.floor(msOf(tick, tuningOf(view.rulesVersion).clock) / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="relative">
        <PlatformerStage world={view} columns={narrow ? NARROW_COLUMNS : undefined} {...stage} />
        {overlay}
      </div>
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3 rounded-lg border bg-surface p-3">
        <span className="w-36">
          <Meter label="HP" tone="life" value={hero.hp} max={tuningOf(view.rulesVersion).hero.hp} />
        </span>
        <span className="w-36">
          <Meter label="Rounds" value={hero.rounds} max={hero.capacity} />
        </span>
        <Figures figures={{ XP: hero.xp, Level: level.number, Time: time }} />
        {hero.oneShot && <Badge tone="info">One shot kills</Badge>}
        {over && <Badge tone="bad">{killedBy ? `Killed by a ${killedBy.toLowerCase()}` : 'Quit'}</Badge>}
      </div>
    </div>
  );
}
