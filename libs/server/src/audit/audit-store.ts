import type { Check } from '@rollbook/api';
import { Log, type Sql } from '@rollbook/event-store';
import { Games, type HostedGame } from '@rollbook/matches';
import type { Layout } from '../storage';
import { Finding } from './finding';
import { auditLog } from './log';
import { auditMatches } from './matches';
import { ReadModelAudit } from './read-models';
import { attempt } from './savepoint';

export interface AuditPlan {
  readonly layout: Layout;
  readonly games: readonly HostedGame[];
  readonly onProgress: (stage: string, share: number) => void;
}

/** Audits one snapshot of a store. `db` is in a repeatable-read transaction, which its caller then rolls back. */
export async function* auditStore(db: Sql, { layout, games, onProgress }: AuditPlan): AsyncGenerator<Finding> {
  const log = new Log(db, layout.upcasters);
  const head = await log.head();
  yield await auditLog(db, head);
  yield await auditMatches(db, log, new Games(db, games).builds, (share) => onProgress('Verifying matches', share));
  const readModels = new ReadModelAudit(db, log, head);
  yield await readModels.run(layout.projections, (share) => onProgress('Rebuilding read models', share));
  for (const check of layout.features.flatMap(({ checks = [] }) => checks)) yield await runCheck(db, check);
}

async function runCheck(db: Sql, check: Check): Promise<Finding> {
  const finding = new Finding(check.name);
  const problem = await attempt(db, async () => {
    for (const sentence of await check.run(db)) finding.breach(sentence);
  });
  if (problem !== null) finding.breach(`It cannot be checked: ${problem}`);
  return finding;
}
