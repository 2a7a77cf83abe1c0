import Link from 'next/link';
import type { RememberedFragment } from '../../../generated/graphql';
import type { Column } from '@rollbook/react/ui/table';
import { wordsOf } from 'rollbook/engine';
import { formatNumber } from '@rollbook/react/ui/words';
import { matchPath } from '../../paths';

export type Remembered = RememberedFragment['nodes'][number];

export const LIFE_COLUMNS: readonly Column<Remembered>[] = [
  {
    header: 'Character',
    cell: ({ id, name, status, death }) => (
      <>
        <Link href={matchPath(id)} prefetch={false} className="link wrap-anywhere">
          <bdi>{name}</bdi>
        </Link>
        <span className="block text-xs text-muted first-letter:uppercase">{death?.epitaph ?? wordsOf(status)}</span>
      </>
    ),
  },
  { header: 'XP', numeric: true, cell: ({ xp }) => formatNumber(xp) },
  { header: 'Runs', numeric: true, minor: true, cell: ({ runsFinished }) => runsFinished },
];
