import { OpenMatch } from 'rollbook/client';
import { useSearchParams } from 'next/navigation';
import { useQuery } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { MatchContext } from '@rollbook/react/screen/match';
import { ScreenBoundary, useScreen, type ShownScreen } from '../../games/screen';
import { Arriving, Missing } from '../missing';
import { Surround } from './surround';
import { useLiveMatch, type OpenedMatch } from '@rollbook/react/match/use-live-match';
import { useScreenProps } from '@rollbook/react/match/use-screen-props';

export function MatchPage() {
  const id = useSearchParams().get('id');
  const { token } = useSession();
  // Another account sees another view of the same version.
  return id ? <Opening key={`${id} ${token ?? ''}`} id={id} /> : <Missing thing="match" />;
}

function Opening({ id }: { id: string }) {
  const query = useQuery(OpenMatch, { id, legalActions: true, text: true });
  const match = query.isFetchedAfterMount ? query.data?.match : undefined;
  const shown = useScreen(match?.assets.screen);
  if (!match) return <Missing thing="match" query={query} />;
  return shown ? <Following opened={match} shown={shown} /> : <Arriving />;
}

function Following({ opened, shown }: { opened: OpenedMatch; shown: ShownScreen }) {
  const live = useLiveMatch(opened, {
    legalActions: !shown.screen.omit?.includes('legalActions'),
    text: shown.isPlain,
  });
  const { props, hosted } = useScreenProps(live);
  return (
    <MatchContext value={hosted}>
      <ScreenBoundary shown={shown}>
        <Surround live={live} shown={shown}>
          <shown.screen.default {...props} />
        </Surround>
      </ScreenBoundary>
    </MatchContext>
  );
}
