import { useQuery } from '@rollbook/react/api/hooks';
import { graphql } from '../../generated';
import type { AdminLedgerQuery, AdminLedgerQueryVariables } from '../../generated/graphql';
import { Badge } from '@rollbook/react/ui/badge';
import { ButtonLink } from '@rollbook/react/ui/button';
import { ChoiceFilter } from '@rollbook/react/ui/choice-filter';
import { Page } from '@rollbook/react/ui/page';
import type { Column } from '@rollbook/react/ui/table';
import { TimeAgo } from '@rollbook/react/ui/time';
import { useChoice, useFilter, usePaging } from '@rollbook/react/navigation/url-state';
import { wordsOf } from 'rollbook/engine';
import { formatNumber } from '@rollbook/react/ui/words';
import { AccountLink, CharacterLink, EventLink, ItemLink, To } from '../parts/links';
import { PagedTable } from '../parts/paged-table';
import { tradePath } from '../paths';

const AdminLedger = graphql(`
  query AdminLedger($character: ID, $listing: ID, $kind: BookEntryKind, $after: String) {
    admin {
      ledger(character: $character, listing: $listing, kind: $kind, after: $after) {
        nodes {
          position
          at
          kind
          amount
          balance
          enemy
          listingId
          reason
          item {
            id
            name
          }
          character {
            id
            name
            owner {
              id
              name
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

type Line = AdminLedgerQuery['admin']['ledger']['nodes'][number];

const KINDS = ['LOOT', 'PURCHASE', 'SALE', 'FORFEIT', 'CORRECTION', 'GRANT', 'REMOVAL'] as const;
const BY_ADMINS = new Set<Line['kind']>(['CORRECTION', 'GRANT', 'REMOVAL']);
const signed = new Intl.NumberFormat('en', { signDisplay: 'exceptZero' });

function Particulars({ kind, enemy, item, listingId, reason }: Line) {
  return (
    <span className="flex flex-wrap gap-x-3">
      {enemy && wordsOf(enemy)}
      {item && <ItemLink {...item} />}
      {listingId && !BY_ADMINS.has(kind) && <To href={tradePath(listingId)}>Both sides</To>}
      {reason && <bdi className="wrap-anywhere">“{reason}”</bdi>}
    </span>
  );
}

const COLUMNS: Column<Line>[] = [
  { header: 'Event', cell: ({ position }) => <EventLink position={position} />, minor: true },
  { header: 'When', cell: ({ at }) => <TimeAgo at={at} />, minor: true },
  { header: 'Character', cell: ({ character }) => <CharacterLink {...character} /> },
  { header: 'Owner', cell: ({ character }) => <AccountLink {...character.owner} /> },
  {
    header: 'Kind',
    cell: ({ kind }) => <Badge tone={BY_ADMINS.has(kind) ? 'warn' : 'neutral'}>{wordsOf(kind)}</Badge>,
  },
  { header: 'Particulars', cell: (line) => <Particulars {...line} /> },
  { header: 'Coins', cell: ({ amount }) => amount != null && signed.format(amount), numeric: true },
  { header: 'Balance', cell: ({ balance }) => balance != null && formatNumber(balance), numeric: true, minor: true },
];

export function Ledger({ filter, titled }: { filter: AdminLedgerQueryVariables; titled?: boolean }) {
  const query = useQuery(AdminLedger, { ...filter, after: usePaging().after }, { keepPrevious: true });
  return (
    <PagedTable
      titled={titled}
      label="Ledger"
      query={query}
      pick={({ admin }) => admin.ledger}
      columns={COLUMNS}
      keyOf={({ position }) => position}
      empty="No lines"
    />
  );
}

export function LedgerPage() {
  const [listing] = useFilter('listing');
  const [kind] = useChoice('kind', KINDS);
  return (
    <Page
      title={listing ? 'The ledger of a trade' : 'Ledger'}
      lead={
        listing
          ? 'Both lines were stored in one commit.'
          : "Every change of a character's coins, and all that admins did to items."
      }
      actions={
        listing ? (
          <ButtonLink href="/admin/economy/ledger/">The whole ledger</ButtonLink>
        ) : (
          <ChoiceFilter name="kind" label="Kind" values={KINDS} />
        )
      }
    >
      <Ledger filter={{ listing, kind }} />
    </Page>
  );
}
