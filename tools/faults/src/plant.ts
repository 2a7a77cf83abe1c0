import type { Cluster } from './cluster';
import type { Witness } from './witness';

/** Loses an acknowledged action, a timeout, a pause, a result and a notification, as a bad store would. */
export async function plantFault(cluster: Cluster, { actions }: Witness): Promise<void> {
  const { match = '', version = 0 } = actions.at(-1) ?? {};
  await cluster.execute('alter table event_rows disable trigger events_are_final');
  await cluster.execute(
    `delete from events where commit_last in (
      (select commit_last from events where stream = $1 and version = $2),
      (select min(commit_last) from events where type = 'TurnTimedOut'),
      (select min(commit_last) from events where type = 'MatchPaused'),
      (select min(commit_last) from events where type = 'TournamentScored' and data ->> 'match' is not null))`,
    [`match-${match}`, version],
  );
  await cluster.execute(`delete from notifications where kind = 'INVITATION'`);
}
