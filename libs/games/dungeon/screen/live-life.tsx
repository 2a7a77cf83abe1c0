import { range } from 'rollbook/engine';
import {
  ButtonLink,
  Confirmation,
  KeyList,
  Panel,
  Refusal,
  useAttempts,
  useKeys,
  useMatch,
  useQuery,
} from 'rollbook/react';
import type { ScreenProps } from 'rollbook/react';
import type { Operation } from '../operation';
import { MAKING_PATH } from '../pages/paths';
import { FINAL_ROOM, type Action, type dungeon } from '../rules';
import { Belongings } from './belongings';
import { BetweenRuns } from './between-runs';
import { CombatLog, LastExchange } from './combat-log';
import type { Life } from './deeds';
import { DungeonMap } from './dungeon-map';
import { DungeonPicture } from './dungeon-picture';
import { Room } from './room';
import { useEnemies } from './use-enemies';
import { stillMeant, warnOf } from './waiting-clicks';

const CharacterName: Operation<'CharacterName'> = /* GraphQL */ `
  query CharacterName($id: ID!) {
    character(id: $id) {
      name
    }
  }
`;

/** A character's life as it is being played or watched. */
export function LiveLife({ view, seat }: ScreenProps<typeof dungeon>) {
  const { id, log: events, myTurn, nameOf } = useMatch<typeof dungeon>();
  const { character, run } = view;
  const name =
    useQuery(CharacterName, { id }, { enabled: character !== null }).data?.character?.name ?? 'The character';
  const enemies = useEnemies(run);
  const attempts = useAttempts<typeof dungeon>({
    stillMeant,
    warnOf: (action, now, seen) => warnOf(action, now, seen, name),
  });
  const attempt = myTurn ? attempts.attempt : null;

  if (!character) {
    return (
      <div className="grid justify-items-start gap-3">
        <DungeonPicture view={view} nameOf={nameOf} />
        {seat !== null && (
          <ButtonLink tone="primary" href={MAKING_PATH}>
            Assign the rolls
          </ButtonLink>
        )}
      </div>
    );
  }

  const life: Life = { id, name, view, character, enemies, attempt };
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-[minmax(0,1fr)_21rem] xl:grid-cols-[minmax(0,1fr)_21rem_minmax(0,24rem)]">
      <div className="grid grid-cols-1 gap-3">
        {run && view.status === 'ALIVE' ? (
          <Room life={life} run={run} exchange={<LastExchange name={name} events={events} />} />
        ) : (
          <BetweenRuns life={life} last={events.at(-1)?.event} />
        )}

        {attempt && <Keys life={life} />}
      </div>
      <Belongings life={life} />
      <div className="grid grid-cols-1 items-start gap-3 md:max-xl:col-span-2 md:max-xl:grid-cols-2">
        <CombatLog name={name} events={events} />
        {run && (
          <Panel title="Explored">
            <DungeonMap
              run={run}
              clickable={run.room.exits}
              onPick={attempt ? (to) => attempt({ type: 'Move', to }) : undefined}
            />
            <p className="mt-2 text-xs text-muted">
              A triangle marks enemies, and a diamond items. Room {FINAL_ROOM} is the way out.
            </p>
          </Panel>
        )}
      </div>
      <div className="fixed inset-x-3 bottom-3 z-10 mx-auto max-w-2xl rounded-md bg-surface shadow-xl empty:hidden">
        {attempts.question ? <Confirmation question={attempts.question} /> : <Refusal />}
      </div>
    </div>
  );
}

function Keys({ life: { view, character, enemies, attempt } }: { life: Life }) {
  const room = view.run?.room;
  // Any of these can cost a life, so a held key acts once.
  const pressing = (action: Action | undefined) => (held: boolean) => !held && action && attempt?.(action);
  const attack = (enemy?: { id: number }) => pressing(enemy && { type: 'Attack', enemy: enemy.id });
  const [loot] = room?.items ?? [];
  const food = character.backpack.find((item) => item.class === 'FOOD');
  useKeys({
    ...Object.fromEntries(range(9).map((index) => [index + 1, attack(enemies[index])])),
    a: attack(room?.enemies[0]),
    g: pressing(loot && { type: 'PickUp', item: loot.id }),
    s: pressing(room && { type: 'Search' }),
    e: pressing(food && { type: 'Eat', item: food.id }),
  });
  return (
    room && (
      <div className="max-md:hidden">
        <KeyList
          keys={{
            A: 'attack the first enemy',
            '1 to 9': 'attack down the list',
            G: 'pick up the first item',
            S: 'search',
            E: 'eat',
          }}
        />
      </div>
    )
  );
}
