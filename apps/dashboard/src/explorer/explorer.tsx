import { use, useEffect, useMemo, useRef } from 'react';
import { useSession } from '@rollbook/react/api/session';
import { Loading } from '@rollbook/react/ui/states';
import { isSolo, useHostedGames } from '../games/hosted-games';
import { useTheme } from '../shell/theme';
import { examplesFor } from './examples';
import type { mount } from './graphiql';
import { storageFor } from './storage';
import { transportFor } from './transport';

type Mounted = ReturnType<typeof mount>;

const BUNDLE = '/generated/graphiql';

const load = (url: string): Promise<{ mount: typeof mount }> => import(/* turbopackIgnore: true */ url);
const bundle = load(`${BUNDLE}.js`);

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
      forcedTheme={theme}
      className={theme}
      brand={<bdi className="text-sm">{account ? `As ${account.name}` : 'As a stranger'}</bdi>}
    />
  );
}

function GraphiQL(props: Parameters<Mounted['render']>[0]) {
  const { mount } = use(bundle);
  const element = useRef<HTMLDivElement>(null);
  const mounted = useRef<Mounted>(undefined);
  useEffect(() => {
    if (element.current) mounted.current = mount(element.current);
    return mounted.current?.unmount;
  }, [mount]);
  useEffect(() => mounted.current?.render(props));
  return (
    <>
      <link rel="stylesheet" href={`${BUNDLE}.css`} precedence="default" />
      <div ref={element} className="h-full" />
    </>
  );
}
