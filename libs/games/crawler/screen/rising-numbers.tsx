import { neighbour, type Cell, type CrawlerView } from '../rules';
import { SIDE } from './sprites';
import type { Told } from './use-monsters-turn';
import './crawler.css';

const COLOURS = { harm: '#ff8a7d', hit: '#fffdf4', gain: '#f3d273', health: '#8fe3a8' };

interface Note {
  readonly at: Cell;
  readonly text: string;
  readonly colour: keyof typeof COLOURS;
}

function noteOf({ event }: Told, { room, player }: CrawlerView): Note | null {
  const above = neighbour(player.at, 'NORTH');
  switch (event.type) {
    case 'MonsterHit': {
      const at = room.monsters.find(({ id }) => id === event.monster)?.at;
      return at ? { at, text: `−${event.damage}`, colour: 'hit' } : null;
    }
    case 'MonsterSlain':
      return { at: above, text: `+${event.xp} XP`, colour: 'gain' };
    case 'LevelledUp':
      return { at: neighbour(above, 'NORTH'), text: `Level ${event.level}`, colour: 'health' };
    case 'ChestOpened':
      return { at: above, text: `+ ${event.weapon.kind.toLowerCase()}`, colour: 'gain' };
    case 'PotionDrunk':
      return { at: player.at, text: `+${event.healed}`, colour: 'health' };
    case 'PartingBlowStruck':
      return { at: player.at, text: `−${event.damage}`, colour: 'harm' };
    default:
      return null;
  }
}

/** Each number rises once, when it first appears. The log says the same in words. */
export function RisingNumbers({
  view,
  news,
  blows,
}: {
  view: CrawlerView;
  news: readonly Told[];
  blows: readonly number[];
}) {
  return (
    <g
      aria-hidden
      textAnchor="middle"
      fontSize={15}
      fontWeight={800}
      paintOrder="stroke"
      className="pointer-events-none stroke-print stroke-3"
    >
      {news.map((told) => (
        <Rising key={told.version} note={noteOf(told, view)} />
      ))}
      {blows.map((damage, index) => (
        <Rising key={`${view.turn} ${index}`} note={{ at: view.player.at, text: `−${damage}`, colour: 'harm' }} />
      ))}
    </g>
  );
}

function Rising({ note }: { note: Note | null }) {
  return (
    note && (
      <text
        x={(note.at.x + 0.5) * SIDE}
        y={Math.max(note.at.y, 1.5) * SIDE}
        fill={COLOURS[note.colour]}
        className="rising"
      >
        {note.text}
      </text>
    )
  );
}
