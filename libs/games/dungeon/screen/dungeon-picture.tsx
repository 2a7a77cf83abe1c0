import { counted, listed, wordsOf, type SeatNames } from 'rollbook/engine';
import { Badge, Figures, Meter, Sheet, type Picking } from 'rollbook/react';
import { epitaphOf, type CharacterView, type RunView, type View } from '../rules';
import { DungeonMap } from './dungeon-map';
import { EnemyList, ItemList } from './things';

interface Pickings {
  /** By number. */
  rooms?: Picking<number>;
  /** By id. */
  enemies?: Picking<number>;
  /** By id, in the room and in the backpack. */
  items?: Picking<string>;
}

export function DungeonPicture({ view, nameOf, rooms, enemies, items }: { view: View; nameOf: SeatNames } & Pickings) {
  const { character, run, death, status, rolls } = view;
  if (!character) {
    return (
      <Sheet title="A character is being made">
        {rolls.length > 0 && <p className="text-sm text-muted">The rolls are {listed(rolls.map(String))}.</p>}
      </Sheet>
    );
  }
  return (
    <div className="@container grid grid-cols-1 gap-3">
      {run && <DungeonMap run={run} {...rooms} />}
      <div className="grid items-start gap-3 @xl:grid-cols-2">
        <div className="grid grid-cols-1 gap-3">
          {death && (
            <Sheet
              title={
                <span>
                  Here lies <bdi>{nameOf(0)}</bdi>
                </span>
              }
              className="border-bad/50"
            >
              <p className="text-sm first-letter:uppercase">{epitaphOf(death)}.</p>
            </Sheet>
          )}
          {run && <Room run={run} enemies={enemies} items={items} />}
          {!run && !death && (
            <Sheet title={status === 'ALIVE' ? 'Between runs' : wordsOf(status)}>
              <p className="text-sm text-muted">
                {counted(character.runsFinished, 'run')} finished.
                {status === 'ALIVE' && ` The next starts at difficulty ${character.difficulty}.`}
              </p>
            </Sheet>
          )}
        </div>
        <Character name={nameOf(0)} character={character} items={items} />
      </div>
    </div>
  );
}

function Room({ run: { number, pendingXp, room }, enemies, items }: { run: RunView } & Pickings) {
  return (
    <Sheet
      title={
        <>
          {room.name}
          <span className="font-sans">
            <Badge>{`Run ${number}, room ${room.number}, ${pendingXp} XP pending`}</Badge>
          </span>
        </>
      }
    >
      <p className="text-sm text-muted">{room.description}</p>
      <EnemyList enemies={room.enemies} {...enemies} />
      <ItemList label="Lying here" items={room.items} {...items} />
      <ItemList label="Hidden here" items={room.hiddenItems ?? []} />
    </Sheet>
  );
}

function Character({ name, character, items }: { name: string; character: CharacterView } & Pickings) {
  const { hp, maxHp, att, def, per, damage, coins, xp, backpack, capacity, listings, lostProperty } = character;
  return (
    <Sheet title={<bdi>{name}</bdi>}>
      <Meter label="HP" tone="life" value={hp} max={maxHp} />
      <Figures figures={{ ATT: att, DEF: def, PER: per, Damage: damage, Coins: coins, XP: xp }} />
      <ItemList label={`Backpack, ${backpack.length} of ${capacity}`} items={backpack} {...items} />
      <ItemList label="On the market" items={listings.map(({ item }) => item)} />
      <ItemList label="In lost property" items={lostProperty} {...items} />
    </Sheet>
  );
}
