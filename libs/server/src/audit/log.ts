import { counted } from 'rollbook/engine';
import type { Sql } from '@rollbook/event-store';
import { sql } from 'kysely';
import { Finding } from './finding';

const MAX_FAULTS_OF_A_KIND = 1000;

/** Each answers with a sentence for each fault. */
const FAULTS = [
  sql`
    select case when position = before + 2 then format('The event at position %s is missing.', before + 1)
      else format('The events at positions %s to %s are missing.', before + 1, position - 1) end as fault
    from (
      select position, lag(position, 1, 0::bigint) over (order by position) as before
      from (select position from events union select position + 1 from head) positions
    ) steps where position > before + 1`,
  sql`
    select format('The head is at position %s, but the log goes on to %s.', position, last) as fault
    from head, (select max(position) as last from events) log where last > position`,
  sql`
    select format('In %s, version %s at position %s follows version %s.', stream, version, position, before) as fault
    from (
      select stream, version, position, lag(version, 1, 0) over (partition by stream order by position) as before
      from events
    ) steps where version <> before + 1`,
  sql`
    select format('The command at positions %s to %s is not whole.', commit_first, commit_last) as fault
    from events group by commit_first, commit_last
    having (min(position), max(position), count(*)) <> (commit_first, commit_last, commit_last - commit_first + 1)`,
  sql`
    select format('The shape %s, of the event at position %s, is missing.', shape, min(position)) as fault
    from event_rows where shape is not null and shape not in (select id from event_shapes) group by shape`,
];

/** Positions run from 1 to the head, each stream's versions do so in the same order, and no command or event is torn. */
export async function auditLog(db: Sql, head: number): Promise<Finding> {
  const finding = new Finding('the log is gapless');
  finding.scope = counted(head, 'event');
  for (const faults of FAULTS) {
    const { rows } = await sql<{ fault: string }>`${faults} limit ${MAX_FAULTS_OF_A_KIND}`.execute(db);
    for (const { fault } of rows) finding.breach(fault);
  }
  return finding;
}
