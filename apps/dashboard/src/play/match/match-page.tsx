import { OpenMatch } from 'rollbook/client';
import { useSearchParams } from 'next/navigation';
import { useQuery } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { useScreen } from '../../games/screen';
import { Arriving, Missing } from '../missing';
import { MatchBanner } from '../tournament/match-banner';
import { Following } from './following';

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
  return (
    <>
      {match.tournament && <MatchBanner tournament={match.tournament} matchId={id} />}
      {shown ? <Following opened={match} shown={shown} /> : <Arriving />}
    </>
  );
}
