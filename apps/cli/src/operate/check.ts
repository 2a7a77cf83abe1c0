import { styleText } from 'node:util';
import { appliedMigrations, inLongTransaction } from '@rollbook/backup';
import { counted } from 'rollbook/engine';
import type { Migrations, Sql } from '@rollbook/event-store';
import { auditStore, layoutOf, type Finding } from '@rollbook/server';
import { Failure, UNUSABLE } from '../failure';
import type { GameFlags } from '../flags';
import { print, printable } from '../output';
import { Stages } from './stages';
import { withStore } from './store';

export async function check({ game }: GameFlags): Promise<void> {
  await withStore({ command: 'check', game }, async (store) => {
    const layout = layoutOf(store);
    const stages = new Stages();
    const onProgress = (stage: string, share: number) => stages.show(stage, share);
    let problems = 0;
    await inLongTransaction(store.database, 'rollback', async (db) => {
      await demandThisVersion(db, layout.migrations);
      for await (const finding of auditStore(db, { layout, games: store.games, onProgress })) {
        stages.clear();
        report(finding);
        problems += finding.breachCount;
      }
    }).finally(() => stages.clear());

    print(`The store in ${store.place} ${problems === 0 ? 'is sound' : `has ${counted(problems, 'problem')}`}.`);
    if (problems > 0) process.exitCode = 1;
  });
}

async function demandThisVersion(db: Sql, migrations: Migrations): Promise<void> {
  const applied = await appliedMigrations(db);
  if (applied.some((name) => !Object.hasOwn(migrations, name))) {
    throw new Failure('The store was last used by a newer Rollbook. Check it with that one.', UNUSABLE);
  }
  if (applied.length < Object.keys(migrations).length) {
    throw new Failure(
      'The store was last used by an older Rollbook. Check it with that one, or serve it first.',
      UNUSABLE,
    );
  }
}

function report({ claim, scope, breaches, breachCount, notes }: Finding): void {
  const [colour, verdict] = breachCount === 0 ? (['green', 'ok    '] as const) : (['red', 'FAILED'] as const);
  const coloured = process.stdout.isTTY && !process.env.NO_COLOR;
  process.stdout.write(
    `${coloured ? styleText(colour, verdict) : verdict}  ${printable(claim)}${scope ? ` (${scope})` : ''}\n`,
  );
  const unlisted = breachCount - breaches.length;
  for (const line of [...breaches, ...(unlisted > 0 ? [`And ${unlisted} more.`] : []), ...notes])
    print(`          ${line}`);
}
