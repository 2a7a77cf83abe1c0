import type { Sql } from '@rollbook/event-store';
import { hashOfRules } from '@rollbook/folders';
import { buildTables, hashOfAssets, type HostedGame } from '@rollbook/matches';
import { sql } from 'kysely';
import { counted, shortHash } from 'rollbook/engine';
import { Failure, UNUSABLE } from '../failure';
import { tell } from '../output';

/**
 * A backup holds code that a server and its admins' browsers will run, and its seals are no signature. So builds that
 * the operator has not also given as files are listed, and need `--trust-code`.
 */
export async function vetRestoredCode(db: Sql, games: readonly HostedGame[], trusted: boolean): Promise<void> {
  const known = games.flatMap(({ rules, released = [] }) => [rules, ...released].map(hashOfRules));
  const stored = await buildTables(db)
    .selectFrom('builds')
    .select(['game', 'hash'])
    .orderBy('game')
    .orderBy('number')
    .execute();
  // A match can name any stored file as its build, listed or not.
  const { rows: bundles } = await sql<{ hash: string }>`
    select distinct hash from build_files where length(hash) = 64 and hash <> all(${known})`.execute(db);
  if (bundles.length > 0) {
    tell(`The backup holds ${counted(bundles.length, 'build')} that neither Rollbook nor --game has:`);
    for (const { hash } of bundles)
      tell(`  ${shortHash(hash)}  ${stored.find((build) => build.hash === hash)?.game ?? ''}`);
    if (!trusted) {
      const advice = 'A server would run that code. If you trust where the backup came from, add --trust-code.';
      throw new Failure(`Nothing was restored. ${advice}`, UNUSABLE);
    }
  }
  if (trusted) return;

  // The next start stores the screens of the builds that are left.
  const screens = games.map(({ browserFiles }) => hashOfAssets(browserFiles));
  await sql`update builds set assets = null where assets <> all(${screens})`.execute(db);
  await sql`delete from build_files where hash <> all(${[...known, ...screens]})`.execute(db);
}
