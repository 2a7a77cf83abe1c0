import { counted } from 'rollbook/engine';
import { Badge, classes, Meter, Panel, repeats } from 'rollbook/react';
import { DoorOpen, Flag, Hand, Search, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Compared } from '../pages/compared';
import { enemyName, FINAL_ROOM, findChance, hitChance, type RunView } from '../rules';
import { Deed, type Life } from './deeds';
import { deathChance, percent } from './odds';
import { EnemyList, ItemList } from './things';

export function Room({ life, run, exchange }: { life: Life; run: RunView; exchange: ReactNode }) {
  const { character } = life;
  const { room } = run;
  const risk = deathChance(character, room.enemies);
  const equipped = character.backpack.filter((item) => item.equipped);
  return (
    <Panel
      title={room.name}
      actions={<Badge>{`Run ${run.number}, room ${room.number}, ${run.pendingXp} XP pending`}</Badge>}
    >
      <div className="grid grid-cols-1 gap-3">
        <p className="font-display text-muted italic">{room.description}</p>
        <div className="md:hidden">
          <Meter label="Hit points" tone="life" value={character.hp} max={character.maxHp} />
        </div>
        <EnemyList
          enemies={life.enemies}
          more={(enemy) => (
            <span className="flex w-full items-center justify-between gap-2">
              <span className={classes('text-xs', enemy.hp <= 0 && 'text-muted line-through')}>
                {`You hit it ${percent(hitChance(character.att, enemy.def))}, it hits you ${percent(hitChance(enemy.att, character.def))}. Worth ${enemy.xp} XP.`}
              </span>
              <Deed
                life={life}
                action={{ type: 'Attack', enemy: enemy.id }}
                tone="primary"
                icon={Swords}
                disabled={enemy.hp <= 0}
                {...repeats}
                aria-label={`Attack ${enemyName(enemy)}`}
              >
                Attack
              </Deed>
            </span>
          )}
        />
        {exchange}
        {room.enemies.length > 0 && (
          <p className="text-xs text-muted">
            Every enemy strikes when you attack, leave, search or pick something up.{' '}
            {risk > 0 && (
              <strong className="text-bad">The chance that their next blows kill you is {percent(risk)}.</strong>
            )}
          </p>
        )}
        {life.attempt && <Searching life={life} run={run} />}
        <ItemList
          label="Lying here"
          items={room.items}
          more={(item) => (
            <>
              <Deed
                life={life}
                action={{ type: 'PickUp', item: item.id }}
                icon={Hand}
                aria-label={`Pick up the ${item.name}`}
              >
                Pick up
              </Deed>
              <Compared item={item} equipped={equipped} />
            </>
          )}
        />
        {life.attempt && <Ways life={life} run={run} />}
      </div>
    </Panel>
  );
}

/** It stands above what it finds, so a find does not push it away from under the pointer. */
function Searching({ life, run: { room } }: { life: Life; run: RunView }) {
  return (
    <div className="flex items-center gap-2 text-xs text-muted">
      <Deed life={life} action={{ type: 'Search' }} icon={Search} className="text-ink" {...repeats}>
        Search
      </Deed>
      {`Costs 1 HP. If something is hidden here, you find it ${percent(findChance(life.character.per))} of the time.`}
      {room.searches > 0 && ` Searched ${counted(room.searches, 'time')}.`}
    </div>
  );
}

function Ways({ life, run: { room, rooms, pendingXp } }: { life: Life; run: RunView }) {
  function noteOn(number: number): string {
    const known = rooms.find((each) => each.number === number);
    if (number === FINAL_ROOM) return 'the way out';
    if (!known?.visited) return 'unexplored';
    return known.enemies ? counted(known.enemies, 'enemy', 'enemies') : 'cleared';
  }
  return (
    <>
      <div role="group" aria-label="Passages" className="grid grid-cols-[repeat(auto-fill,minmax(7.5rem,1fr))] gap-1.5">
        {room.exits.map((to) => (
          <Deed
            key={to}
            life={life}
            action={{ type: 'Move', to }}
            small={false}
            icon={DoorOpen}
            className="h-12! justify-start! px-2.5!"
          >
            <span className="text-left leading-tight">
              Room {to} <span className="block text-xs font-normal text-muted">{noteOn(to)}</span>
            </span>
          </Deed>
        ))}
      </div>
      {room.number === FINAL_ROOM && (
        <Deed life={life} action={{ type: 'FinishRun' }} small={false} tone="primary" icon={Flag}>
          Finish the run, for {pendingXp} XP
        </Deed>
      )}
    </>
  );
}
