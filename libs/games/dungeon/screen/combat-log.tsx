import { classes, Die, Log } from 'rollbook/react';
import { dungeon, type SeenEvent } from '../rules';

const D20 = 20;
/** The most events in one exchange: the enemies' blows, the character's blow, and a defeat. */
const EXCHANGE_EVENTS = 3;

/** The enemies' dice are red. */
function diceOf(event: SeenEvent): { face: number; red: boolean }[] {
  if (event.type === 'EnemiesStruck') return event.blows.map(({ roll }) => ({ face: roll, red: true }));
  const face = event.type === 'EnemyAttacked' || event.type === 'RoomSearched' ? event.roll : null;
  return face === null ? [] : [{ face, red: false }];
}

function colourOf(event: SeenEvent): string | false {
  if (event.type === 'EnemiesStruck') return event.blows.some(({ damage }) => damage > 0) && 'text-bad';
  if (event.type === 'RoomDiscovered' || event.type === 'RoomRevisited') return 'mt-1 border-t pt-2 font-medium';
  return (event.type === 'EnemyDefeated' || event.type === 'ItemSold') && 'text-good';
}

interface Story {
  name: string;
  events: readonly { version: number; event: SeenEvent }[];
}

function Lines({ name, events }: Story) {
  return events.map(({ version, event }) => (
    <li key={version} className={classes('flex flex-wrap items-center gap-1.5', colourOf(event))}>
      {diceOf(event).map((die, index) => (
        <Die key={index} sides={D20} {...die} />
      ))}
      <span className="min-w-0 grow basis-40">{dungeon.describe(event, () => name)}</span>
    </li>
  ));
}

export function CombatLog(story: Story) {
  return (
    <Log>
      <Lines {...story} />
    </Log>
  );
}

/** The latest blows in this room, for a screen so narrow that the log is out of sight. */
export function LastExchange({ name, events }: Story) {
  const entered = events.findLastIndex(
    ({ event }) => event.type === 'RoomDiscovered' || event.type === 'RoomRevisited',
  );
  const struck = events.findLastIndex(({ event }) => event.type === 'EnemiesStruck');
  if (struck <= entered) return null;
  return (
    <ol aria-hidden className="grid grid-cols-1 gap-1 rounded-md bg-sunken p-2 text-sm wrap-anywhere xl:hidden">
      <Lines name={name} events={events.slice(struck, struck + EXCHANGE_EVENTS)} />
    </ol>
  );
}
