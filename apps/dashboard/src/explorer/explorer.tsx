import 'graphiql/setup-workers/webpack';
import 'graphiql/style.css';
import './explorer.css';
import { GraphiQL, HISTORY_PLUGIN } from 'graphiql';
import { useMemo } from 'react';
import { useSession } from '@rollbook/react/api/session';
import { Loading } from '@rollbook/react/ui/states';
import { isSolo, useHostedGames } from '../games/hosted-games';
import { useTheme } from '../shell/theme';
import { examplesFor } from './examples';
import { storageFor } from './storage';
import { transportFor } from './transport';

const PLUGINS = [HISTORY_PLUGIN];

export function Explorer() {
  const { token, account } = useSession();
  const theme = useTheme();
  const transport = useMemo(() => transportFor(token ?? null), [token]);
  const storage = useMemo(() => storageFor(token ?? null), [token]);
  const { data: games, isPending } = useHostedGames();
  const examples = useMemo(() => examplesFor(games?.find((game) => !isSolo(game)) ?? games?.[0]), [games]);
  if (isPending) return <Loading />;
  return (
    <GraphiQL
      key={token}
      transport={transport}
      storage={storage}
      defaultTabs={examples}
      plugins={PLUGINS}
      forcedTheme={theme}
      className={theme}
      brand={<bdi className="text-sm">{account ? `As ${account.name}` : 'As a stranger'}</bdi>}
    />
  );
}
