import { sql } from 'kysely';
import { rowsOf, type Projection, type Sql } from 'rollbook/server';
import { coinChangeOf } from '../../rules';
import { COIN_EVENTS, lifeEventsIn, storedTypes, type LifeEvent } from './life';
import { CHARACTER_TABLES, type CharacterRow, type RunRow } from './tables';

export const charactersProjection: Projection = {
  name: 'characters',
  version: 1,
  types: storedTypes('CharacterCreated', 'RunStarted', 'RunEnded', ...COIN_EVENTS),
  tables: CHARACTER_TABLES,

  async apply(db, stored) {
    const events = lifeEventsIn(stored);
    await keepCharacters(db, events);
    await keepRuns(db, events);
  },
};

async function keepCharacters(db: Sql, events: readonly LifeEvent[]): Promise<void> {
  const made = events.flatMap(({ character: id, position, at, sentBy, event }) => {
    if (event.type !== 'CharacterCreated') return [];
    const counts = { coins: 0, xp: 0, runs_finished: 0 };
    return { id, position, account: sentBy, profile: event.profile, status: 'ALIVE', created_at: at, ...counts };
  });
  if (made.length > 0) await sql`insert into characters select * from ${rowsOf('characters', made)}`.execute(db);

  const changes = new Map<string, Partial<CharacterRow>>();
  for (const happened of events) {
    const change = changeBy(happened);
    if (change)
      changes.set(happened.character, { ...changes.get(happened.character), ...change, id: happened.character });
  }
  if (changes.size === 0) return;
  // Nothing follows the end of a life, so what it sets is never overwritten.
  await sql`
    update characters c set
      status = coalesce(n.status, c.status), coins = coalesce(n.coins, c.coins), xp = coalesce(n.xp, c.xp),
      runs_finished = coalesce(n.runs_finished, c.runs_finished), ended_at = n.ended_at,
      ended_position = n.ended_position, death = n.death, death_cause = n.death_cause, death_enemy = n.death_enemy,
      death_room = n.death_room
    from ${rowsOf('characters', changes.values())} n
    where c.id = n.id and c.id = any(${[...changes.keys()]})`.execute(db);
}

function changeBy({ event, at, position }: LifeEvent): Partial<CharacterRow> | null {
  const coins = coinChangeOf(event)?.balance;
  const ended = { coins, ended_at: at, ended_position: position };
  switch (event.type) {
    case 'RunEnded':
      return event.result === 'FINISHED' ? { xp: event.xp, runs_finished: event.run } : null;
    case 'CharacterDied': {
      const { death } = event;
      const how = { death_cause: death.cause, death_enemy: death.enemy, death_room: death.room?.number ?? null };
      return { ...ended, status: 'DEAD', death, ...how };
    }
    case 'CharacterRetired':
      return { ...ended, status: 'RETIRED' };
    case 'CharacterExpelled':
      return { ...ended, status: 'EXPELLED' };
    default:
      return coins === undefined ? null : { coins };
  }
}

async function keepRuns(db: Sql, events: readonly LifeEvent[]): Promise<void> {
  const started: Partial<RunRow>[] = [];
  const ended: Partial<RunRow>[] = [];
  for (const { character, position, at, event } of events) {
    if (event.type === 'RunStarted') {
      started.push({ character, number: event.run, position, difficulty: event.difficulty, started_at: at });
    } else if (event.type === 'RunEnded') {
      ended.push({
        character,
        number: event.run,
        result: event.result,
        ended_at: at,
        rooms_visited: event.roomsVisited,
        enemies_defeated: event.enemiesDefeated,
        coins_won: event.coinsWon,
        xp_won: event.result === 'FINISHED' ? event.pendingXp : 0,
      });
    }
  }
  if (started.length > 0) await sql`insert into runs select * from ${rowsOf('runs', started)}`.execute(db);
  if (ended.length === 0) return;
  await sql`
    update runs r set result = n.result, ended_at = n.ended_at, rooms_visited = n.rooms_visited,
      enemies_defeated = n.enemies_defeated, coins_won = n.coins_won, xp_won = n.xp_won
    from ${rowsOf('runs', ended)} n
    where (r.character, r.number) = (n.character, n.number)
      and r.character = any(${ended.map(({ character }) => character)})`.execute(db);
}
