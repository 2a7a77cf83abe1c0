import {
  Empty,
  Link,
  Loaded,
  matchPath,
  Page,
  Pager,
  PlayerName,
  Select,
  TimeAgo,
  useChoice,
  usePaging,
  useQuery,
  useSession,
} from 'rollbook/react';
import { Gravestone } from './gravestone';
import { VisitGraveyard } from './operations';

const WHOSE = [
  { value: null, label: "Everyone's" },
  { value: 'mine', label: 'Mine' },
] as const;

export default function GraveyardPage() {
  const { account } = useSession();
  const paging = usePaging();
  const [whose, setWhose] = useChoice('whose', ['mine']);
  const query = useQuery(
    VisitGraveyard,
    { account: whose && account?.id, after: paging.after },
    { keepPrevious: true },
  );
  return (
    <Page
      title="Graveyard"
      lead="The latest first. Every life can be replayed."
      actions={account && <Select label="Graves" choices={WHOSE} value={whose} onChange={setWhose} />}
    >
      <Loaded query={query}>
        {({ graveyard: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && <Empty title="Nobody has died yet" />}
            <div className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-4">
              {nodes.map(({ id, death, owner, endedAt, ...life }) => (
                <Gravestone key={id} epitaph={death?.epitaph ?? 'dead'} {...life}>
                  <p className="text-xs text-muted">
                    Played by <PlayerName account={owner} />.{' '}
                    {endedAt && (
                      <>
                        Died <TimeAgo at={endedAt} />.
                      </>
                    )}
                  </p>
                  <Link href={matchPath(id)} className="link">
                    The last moments
                  </Link>
                </Gravestone>
              ))}
            </div>
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
