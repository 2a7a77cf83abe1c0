import { wordsOf } from 'rollbook/engine';
import {
  AccountLink,
  Badge,
  ButtonLink,
  ChoiceFilter,
  EventLink,
  formatNumber,
  Page,
  PagedTable,
  TimeAgo,
  TextLink,
  useChoice,
  useFilter,
  usePaging,
  useQuery,
  type Column,
} from 'rollbook/react';
import type { AdminLedgerQuery, AdminLedgerQueryVariables } from '../../generated/graphql';
import type { Operation } from '../../operation';
import { CharacterLink, ItemLink } from '../links';
import { tradePath } from '../paths';

const AdminLedger: Operation<'AdminLedger'> = /* GraphQL */ `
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
`;

type Line = AdminLedgerQuery['admin']['ledger']['nodes'][number];

const KINDS = ['LOOT', 'PURCHASE', 'SALE', 'FORFEIT', 'CORRECTION', 'GRANT', 'REMOVAL'] as const;
const BY_ADMINS = new Set<Line['kind']>(['CORRECTION', 'GRANT', 'REMOVAL']);
const signed = new Intl.NumberFormat('en', { signDisplay: 'exceptZero' });

function Particulars({ kind, enemy, item, listingId, reason }: Line) {
  return (
    <span className="flex flex-wrap gap-x-3">
      {enemy && wordsOf(enemy)}
      {item && <ItemLink {...item} />}
      {listingId && !BY_ADMINS.has(kind) && <TextLink href={tradePath(listingId)}>Both sides</TextLink>}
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

export default function LedgerPage() {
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
