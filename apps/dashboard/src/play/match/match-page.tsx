import { OpenMatch } from 'rollbook/client';
import { useQuery as useTask } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { useQuery } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { Missing } from '../missing';
import { loadScreen } from '../screens';
import { Surround } from './surround';
import type { OpenedMatch } from './use-table';

export function MatchPage() {
  const id = useSearchParams().get('id');
  const { token } = useSession();
  // Another account sees another view of the same version.
  return id ? <Opening key={`${id} ${token ?? ''}`} id={id} /> : <Missing thing="match" />;
}

function Opening({ id }: { id: string }) {
  const query = useQuery(OpenMatch, { id });
  const match = query.isFetchedAfterMount ? query.data?.match : undefined;
  return match ? <WithScreen opened={match} /> : <Missing thing="match" query={query} />;
}

function WithScreen({ opened }: { opened: OpenedMatch }) {
  const { id } = opened.game;
  const query = useTask({ queryKey: ['screen', id], queryFn: () => loadScreen(id), staleTime: 'static' });
  return query.data ? <Surround opened={opened} screen={query.data} /> : <Missing thing="match" query={query} />;
}
