import { TextLink } from '@rollbook/react/admin/links';
import { useQuery } from '@rollbook/react/api/hooks';
import { useSession } from '@rollbook/react/api/session';
import { auditPath, eventsPath } from '@rollbook/react/navigation/paths';
import { useFilter } from '@rollbook/react/navigation/url-state';
import { Page } from '@rollbook/react/ui/page';
import { Facts, Panel } from '@rollbook/react/ui/panel';
import { Empty, Loaded } from '@rollbook/react/ui/states';
import { Table, type Column } from '@rollbook/react/ui/table';
import { formatTime, TimeAgo } from '@rollbook/react/ui/time';
import { formatNumber } from '@rollbook/react/ui/words';
import { WithPages } from '../../games/game-pages';
import { useHostedGames } from '../../games/hosted-games';
import { graphql } from '../../generated';
import type { AccountRowFragment, AdminPlayerQuery } from '../../generated/graphql';
import { AdminMatchList } from '../matches/match-list';
import { AccountActions } from './account-actions';
import { Standing } from './standing';
import { StrikeAction } from './strike-action';

const AdminPlayer = graphql(`
  query AdminPlayer($id: ID!) {
    player(id: $id) {
      ...AccountRow
      ratings {
        game {
          id
          title
        }
        rating
        rank
        matches
      }
    }
  }
`);

const RATING_COLUMNS: Column<NonNullable<AdminPlayerQuery['player']>['ratings'][number]>[] = [
  { header: 'Game', cell: ({ game }) => game.title },
  { header: 'Rating', cell: ({ rating }) => formatNumber(rating), numeric: true },
  { header: 'Rank', cell: ({ rank }) => formatNumber(rank), numeric: true },
  { header: 'Matches', cell: ({ matches }) => formatNumber(matches), numeric: true },
];

export function PlayerPage() {
  const id = useFilter('id')[0] ?? '';
  const query = useQuery(AdminPlayer, { id });
  const own = useSession().account?.id === id;
  const games = useHostedGames().data;
  const account = query.data?.player;
  return (
    <Page
      title={account?.name ?? 'Player'}
      lead={account && <Standing {...account} />}
      actions={account && !account.standing.erased && <AccountActions account={account} own={own} />}
    >
      <Loaded query={query}>
        {({ player }) =>
          player ? (
            <>
              <div className="grid gap-5 lg:grid-cols-2">
                <Panel title="Account">
                  <AccountFacts {...player} />
                </Panel>
                <Panel flush title="Ratings" actions={<StrikeAction id={id} name={player.name} />}>
                  <Table
                    label="Ratings"
                    columns={RATING_COLUMNS}
                    rows={player.ratings}
                    keyOf={({ game }) => game.id}
                    empty="No rated match yet"
                  />
                </Panel>
              </div>
              {games?.map((game) => (
                <WithPages key={game.id} game={game}>
                  {({ AdminPlayerPanel }) => AdminPlayerPanel && <AdminPlayerPanel accountId={id} />}
                </WithPages>
              ))}
              <AdminMatchList titled filter={{ account: id }} empty="No matches yet" />
            </>
          ) : (
            <Empty title="There is no such player" />
          )
        }
      </Loaded>
    </Page>
  );
}

function AccountFacts({
  id,
  email,
  registeredAt,
  mutedUntil,
  presence,
  standing: { ban, erased, tokens },
}: AccountRowFragment) {
  return (
    <Facts
      facts={{
        Id: <span className="font-mono text-xs">{id}</span>,
        Email: <bdi>{email ?? (erased ? 'Erased' : 'None')}</bdi>,
        Registered: formatTime(registeredAt),
        'Last seen': presence.lastSeenAt ? <TimeAgo at={presence.lastSeenAt} /> : 'Not lately',
        Tokens: tokens,
        ...(ban && {
          Ban: (
            <>
              {ban.until ? `Until ${formatTime(ban.until)}` : 'For good'}: <bdi>{ban.reason}</bdi>
            </>
          ),
        }),
        ...(mutedUntil && { Mute: `Until ${formatTime(mutedUntil)}` }),
        More: (
          <span className="flex flex-wrap gap-x-3">
            <TextLink href={eventsPath({ account: id })}>Events</TextLink>
            <TextLink href={`/admin/dice/?account=${id}`}>Dice</TextLink>
            <TextLink href={`/admin/moderation/?account=${id}`}>Reports</TextLink>
            <TextLink href={auditPath(`account-${id}`)}>Audit</TextLink>
          </span>
        ),
      }}
    />
  );
}
