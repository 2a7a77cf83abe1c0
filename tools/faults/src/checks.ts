import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { rollbook } from './node-process';
import type { Site } from './site';
import { tournamentsAddUp } from './tournament';
import type { Witness } from './witness';

/** One sentence for each breach. */
type Check = (site: Site, witness: Witness) => Promise<string[]> | string[];

const noCommandLost: Check = async (site, { commands, purchases }) => {
  const lost = await site.query<{ commandId: string }>(
    `select * from jsonb_to_recordset($1) as told (account text, "commandId" text) where not exists (
      select from receipts r, jsonb_each(r.versions) touched
      where (r.account, r.command_id) = (told.account, told."commandId")
        and exists (select from events e where e.stream = touched.key and e.version = (touched.value -> 1)::int))`,
    [JSON.stringify(commands)],
  );
  const sales = await site.query(`select from events where cause -> 'command' -> 'action' ->> 'type' = 'BuyItem'`);
  return [
    ...lost.map(({ commandId }) => `The command ${commandId} was acknowledged, and is not stored.`),
    ...(sales.length === purchases.length
      ? []
      : [`${purchases.length} purchases were acknowledged, and ${sales.length} are stored.`]),
  ];
};

const eachActionOnce: Check = async (site, { actions }) => {
  const stored = await site.query<{ match: string; version: number; action: unknown }>(`
    select substr(stream, 7) as match, (version + commit_last - commit_first)::int as version, cause -> 'command' -> 'action' as action
    from events where cause -> 'command' ->> 'by' = 'PLAYER'`);
  const keyOf = ({ match, version }: { match: string; version: number }) => `version ${version} of ${match}`;
  const told = new Map(actions.map((action) => [keyOf(action), action]));
  const kept = new Map(stored.map((action) => [keyOf(action), action]));
  return [
    ...[...told].flatMap(([key, action]) =>
      isDeepStrictEqual(kept.get(key), action) ? [] : `The action at ${key} is not the one acknowledged.`,
    ),
    ...[...kept.keys()].flatMap((key) => (told.has(key) ? [] : `The action at ${key} was never acknowledged.`)),
  ];
};

export const eachEventOnce: Check = async (site, { subscribers }) => {
  const breaches: string[] = [];
  for (const { match, heard } of subscribers) {
    const stored = await site.query<{ version: number; type: string; at: Date }>(
      `select version, regexp_replace(type, '.*[.]', '') as type, at from events where stream = $1 order by version`,
      [`match-${match}`],
    );
    const due = stored.map((event) => ({ ...event, at: event.at.toISOString() }));
    if (!isDeepStrictEqual(heard, due))
      breaches.push(`A subscriber to ${match} heard ${heard.length} events that are not its ${due.length}.`);
  }
  return breaches;
};

/** Two players who do nothing abandon a match in exactly three turns. */
export const eachTimeoutOnce: Check = async (site, { deserted }) => {
  const matches = await site.query<{ id: string; turns: number[] | null; early: boolean | null }>(
    `select id, array_agg((e.data -> 'turn')::int order by e.version) filter (where e.version is not null) as turns,
      bool_or(extract(epoch from e.at) * 1000 < (
        select max((d.data -> 'deadline')::bigint) from events d where d.stream = e.stream and d.data -> 'turn' = e.data -> 'turn'
      )) as early
    from unnest($1::text[]) id left join events e on e.stream = 'match-' || id and e.type = 'TurnTimedOut' group by id`,
    [deserted],
  );
  return matches.flatMap(({ id, turns, early }) =>
    isDeepStrictEqual(turns, [1, 2, 3]) && !early
      ? []
      : `In ${id} the turns [${String(turns)}] timed out${early ? ', one of them early' : ''}.`,
  );
};

const storeIsSound: Check = async ({ program, env }) => {
  const checking = rollbook(program, ['check'], env);
  const [stdout, stderr] = await Promise.all([text(checking.stdout), text(checking.stderr), once(checking, 'exit')]);
  return checking.exitCode === 0 ? [] : [stdout + stderr];
};

export const CHECKS: Readonly<Record<string, Check>> = {
  'no acknowledged command was lost': noCommandLost,
  'each action was applied once': eachActionOnce,
  'each subscriber heard each event once, in order': eachEventOnce,
  'each due timeout fired once': eachTimeoutOnce,
  'no tournament paired twice, and its points equal a recount': tournamentsAddUp,
  'rollbook check passes': storeIsSound,
  'no node crashed or logged an error': ({ errors }) => errors.distinct(),
  'no client got an error that no fault excuses': (_, { surprises }) => surprises.distinct(),
};

/** Loses an acknowledged action, a timeout and a tournament's result, as a bad store would, to show that the checks notice. */
export async function plantFault(site: Site, { actions }: Witness): Promise<void> {
  const { match = '', version = 0 } = actions.at(-1) ?? {};
  await site.query('alter table events disable trigger events_are_final');
  await site.query(
    `delete from events where commit_last in (
      (select commit_last from events where stream = $1 and version = $2),
      (select min(commit_last) from events where type = 'TurnTimedOut'),
      (select min(commit_last) from events where type = 'TournamentScored' and data ->> 'match' is not null))`,
    [`match-${match}`, version],
  );
}
