import { classes } from 'rollbook/react';
import type { Happening } from '../rules';
import type { Moment } from './live-run';

const NEWS_TICKS = 40;
const FLASH_TICKS = 6;
const PICKUPS = {
  XP: '+1 XP',
  HEALTH: 'Full health',
  AMMO: 'More rounds',
  CAPACITY: 'Room for more rounds',
  ONE_SHOT: 'One shot kills',
};

function wordsFor(happening: Happening): string | null {
  if (happening.type === 'Hurt') return `−${happening.damage} HP, ${happening.by.toLowerCase()}`;
  if (happening.type === 'EnemyKilled') return `You beat a ${happening.kind.toLowerCase()}`;
  return happening.type === 'Collected' ? PICKUPS[happening.kind] : null;
}

function bannerOf({ status, view }: Moment): string | null {
  if (status === 'WAITING') return 'Waiting for the server…';
  if (status !== 'PAUSED') return null;
  return view.tick === 0 ? 'Move to begin' : 'Paused. Move to go on.';
}

/** What is said over the stage. The hero and the level stay in sight, to plan the next move. */
export function Overlay({ moment }: { moment: Moment }) {
  const { news, view, status } = moment;
  const age = news && status === 'PLAYING' ? view.tick - news.tick : Infinity;
  const banner = bannerOf(moment);
  return (
    <div
      className={classes(
        'pointer-events-none absolute inset-0 flex items-start justify-between gap-2 rounded-lg p-2 text-sm font-semibold text-chalk transition-shadow',
        news?.happening.type === 'Hurt' && age < FLASH_TICKS && 'shadow-[inset_0_0_3rem_#e5484d]',
      )}
    >
      <p role="status" className={classes(banner !== null && 'rounded-md bg-print px-3 py-1')}>
        {banner}
      </p>
      {news && age < NEWS_TICKS && <p className="rounded-md bg-print px-3 py-1">{wordsFor(news.happening)}</p>}
    </div>
  );
}
