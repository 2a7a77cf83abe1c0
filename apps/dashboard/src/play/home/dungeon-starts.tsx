import { Play, Store } from 'lucide-react';
import { ButtonLink } from '@rollbook/react/ui/button';
import { ErrorNote } from '@rollbook/react/ui/states';
import { AccountButton } from '../account/welcome';
import { useStartMaking } from '../dungeon/roster/making';
import { DUNGEON_PATH, matchPath } from '../paths';

export function DungeonStarts({ saved }: { saved: string | undefined }) {
  const making = useStartMaking();
  return (
    <>
      {saved ? (
        <ButtonLink tone="primary" icon={Play} href={matchPath(saved)}>
          Continue
        </ButtonLink>
      ) : (
        <AccountButton tone="primary" icon={Play} busy={making.isPending} run={() => making.mutate()}>
          Play
        </AccountButton>
      )}
      <ButtonLink icon={Store} href={DUNGEON_PATH} prefetch={false} className="w-full">
        Characters and market
      </ButtonLink>
      {making.error && <ErrorNote error={making.error} />}
    </>
  );
}
