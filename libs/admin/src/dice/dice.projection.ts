import { causeSchema, tableEventSchema } from 'rollbook/engine';
import { eventIn, rowsOf, type Projection, type Sql, type StoredEvent } from '@rollbook/event-store';
import { matchIdOf } from '@rollbook/matches';
import { sql } from 'kysely';

/** The account id under which all rolls of a game are counted, those of bots included. */
export const EVERYONE = '*';
const MAX_SIDES = 100;

const rollsSchema = causeSchema.shape.rolls;

/**
 * Counts a match's rolls once it has ended: a total that moved with each roll would give away the hidden ones.
 * Daily challenges are left out, since all their players meet the same dice.
 */
export const diceProjection: Projection = {
  name: 'dice',
  version: 1,
  restMs: 500,
  tables: `
    create table dice_matches (
      match text collate "C" primary key,
      game text collate "C" not null
    );

    create table dice_pending (
      match text collate "C" not null,
      account text collate "C" not null,
      sides integer not null,
      face integer not null,
      count bigint not null,
      primary key (match, account, sides, face)
    ) with (fillfactor = 70);

    create table dice_totals (
      account text collate "C" not null,
      game text collate "C" not null,
      sides integer not null,
      face integer not null,
      count bigint not null,
      primary key (account, game, sides, face)
    );`,

  async apply(db, events) {
    await noteStarts(db, events);
    await noteRolls(db, events);
    await countEnded(db, events);
  },
};

async function noteStarts(db: Sql, events: readonly StoredEvent[]): Promise<void> {
  const started = events.flatMap((stored) => {
    const event = stored.type === 'MatchStarted' ? eventIn(stored, tableEventSchema) : null;
    return event?.type === 'MatchStarted' && event.daily === null ? { match: event.id, game: event.game } : [];
  });
  if (started.length > 0)
    await sql`insert into dice_matches select * from ${rowsOf('dice_matches', started)}`.execute(db);
}

async function noteRolls(db: Sql, events: readonly StoredEvent[]): Promise<void> {
  const counts = new Map<string, { match: string; account: string; sides: number; face: number; count: number }>();
  for (const stored of events) {
    const match = stored.cause && matchIdOf(stored);
    if (match === null) continue;
    const account = stored.account ?? '';
    for (const [sides, face] of rollsSchema.parse(stored.cause?.rolls)) {
      if (sides <= 1 || sides > MAX_SIDES) continue;
      const key = `${match} ${account} ${sides} ${face}`;
      const counted = counts.get(key);
      if (counted) counted.count++;
      else counts.set(key, { match, account, sides, face, count: 1 });
    }
  }
  if (counts.size === 0) return;
  await sql`
    insert into dice_pending as p select * from ${rowsOf('dice_pending', counts.values())}
    on conflict (match, account, sides, face) do update set count = p.count + excluded.count`.execute(db);
}

async function countEnded(db: Sql, events: readonly StoredEvent[]): Promise<void> {
  const ended = events.filter(({ type }) => type === 'MatchEnded' || type === 'MatchAborted').map(matchIdOf);
  if (ended.length === 0) return;
  await sql`
    with
      matches as (delete from dice_matches where match = any(${ended}) returning *),
      rolls as (delete from dice_pending where match = any(${ended}) returning *)
    insert into dice_totals as t
    select whose, game, sides, face, sum(count)
    from rolls join matches using (match), unnest(array[account, ${EVERYONE}]) whose
    where whose <> ''
    group by 1, 2, 3, 4
    on conflict (account, game, sides, face) do update set count = t.count + excluded.count`.execute(db);
}
