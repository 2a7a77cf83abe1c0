import { tuningOf, type PlatformerView } from '@rollbook/platformer';
import { Badge } from '../../ui/badge';
import { useMedia } from '../../ui/media';
import { Figures, Meter } from '../gauges';
import { PlatformerStage, type StageProps } from './platformer-stage';

const NARROW_COLUMNS = 32;

export function PlatformerPicture({ view, ...stage }: { view: PlatformerView } & Omit<StageProps, 'world'>) {
  const { hero, level, tick, over, killedBy } = view;
  const narrow = useMedia('(max-width: 40rem)');
  return (
    <div className="grid grid-cols-1 gap-3">
      <PlatformerStage world={view} columns={narrow ? NARROW_COLUMNS : undefined} {...stage} />
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3 rounded-lg border bg-surface p-3">
        <span className="w-36">
          <Meter label="HP" tone="life" value={hero.hp} max={tuningOf(view.rulesVersion).hero.hp} />
        </span>
        <span className="w-36">
          <Meter label="Rounds" value={hero.rounds} max={hero.capacity} />
        </span>
        <Figures figures={{ XP: hero.xp, Level: level.number, Tick: tick }} />
        {hero.oneShot && <Badge tone="info">One shot kills</Badge>}
        {over && <Badge tone="bad">{killedBy ? `Killed by a ${killedBy.toLowerCase()}` : 'Quit'}</Badge>}
      </div>
    </div>
  );
}
