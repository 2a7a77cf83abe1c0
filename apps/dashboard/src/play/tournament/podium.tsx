import { Trophy } from 'lucide-react';
import { PlayerName } from '@rollbook/react/account/player-name';
import { classes } from '@rollbook/react/ui/classes';
import { Panel } from '@rollbook/react/ui/panel';
import type { PlacedFragment } from '../../generated/graphql';
import { pointsInWords } from './words';

/** The winner stands in the middle. */
const STEPS = [
  { place: 'order-2', step: 'h-24 bg-brass' },
  { place: 'order-1', step: 'h-16 bg-neutral' },
  { place: 'order-3', step: 'h-12 bg-seat-0' },
];

export function Podium({ places }: { places: readonly PlacedFragment[] }) {
  return (
    <Panel flush title="Podium">
      <ol className="flex items-end justify-center gap-2 px-4 pt-6">
        {places.map(({ rank, account, points }, index) => (
          <li
            key={account.id}
            className={classes('grid max-w-44 min-w-0 flex-1 grid-cols-1 text-center', STEPS[index]?.place)}
          >
            {index === 0 && <Trophy size={32} className="mx-auto mb-1 text-warn" />}
            <PlayerName account={account} />
            <span className="mb-2 text-sm text-muted">{pointsInWords(points)}</span>
            <span
              className={classes(
                'grid place-items-center rounded-t-md font-display text-3xl text-print',
                STEPS[index]?.step,
              )}
            >
              {rank}
            </span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
