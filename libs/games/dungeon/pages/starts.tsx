import { Play, Store } from 'lucide-react';
import { AccountButton, ButtonLink, ErrorNote, matchPath } from 'rollbook/react';
import { DUNGEON_PATH } from './paths';
import { useStartMaking } from './roster/making';

export function StartButtons({ saved }: { saved: string | undefined }) {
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
      <ButtonLink icon={Store} href={DUNGEON_PATH} className="w-full">
        Characters and market
      </ButtonLink>
      {making.error && <ErrorNote error={making.error} />}
    </>
  );
}
