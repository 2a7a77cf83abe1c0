import { wordsOf } from 'rollbook/engine';
import { formatNumber, Link, matchPath, type Column } from 'rollbook/react';
import type { RememberedFragment } from '../../generated/graphql';

export type Remembered = RememberedFragment['nodes'][number];

export const LIFE_COLUMNS: readonly Column<Remembered>[] = [
  {
    header: 'Character',
    cell: ({ id, name, status, death }) => (
      <>
        <Link href={matchPath(id)} className="link wrap-anywhere">
          <bdi>{name}</bdi>
        </Link>
        <span className="block text-xs text-muted first-letter:uppercase">{death?.epitaph ?? wordsOf(status)}</span>
      </>
    ),
  },
  { header: 'XP', numeric: true, cell: ({ xp }) => formatNumber(xp) },
  { header: 'Runs', numeric: true, minor: true, cell: ({ runsFinished }) => runsFinished },
];
