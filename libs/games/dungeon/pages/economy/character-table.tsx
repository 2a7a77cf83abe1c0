import { wordsOf } from 'rollbook/engine';
import { AccountLink, Badge, formatNumber, Table, type Column } from 'rollbook/react';
import type { AdminCharacterRowFragment } from '../../generated/graphql';
import { CharacterLink } from '../links';

export const AdminCharacterRowFields = /* GraphQL */ `
  fragment AdminCharacterRow on Character {
    id
    name
    status
    coins
    xp
    owner {
      id
      name
    }
  }
`;

export function Fate({ status }: Pick<AdminCharacterRowFragment, 'status'>) {
  return (
    <Badge dot tone={status === 'ALIVE' ? 'good' : 'neutral'}>
      {wordsOf(status)}
    </Badge>
  );
}

const COLUMNS: Column<AdminCharacterRowFragment>[] = [
  { header: 'Character', cell: (character) => <CharacterLink {...character} /> },
  { header: 'Player', cell: ({ owner }) => <AccountLink {...owner} />, minor: true },
  { header: 'Status', cell: (character) => <Fate {...character} />, minor: true },
  { header: 'XP', cell: ({ xp }) => formatNumber(xp), numeric: true },
  { header: 'Coins', cell: ({ coins }) => formatNumber(coins), numeric: true },
];

export function CharacterTable({
  characters,
  ...table
}: {
  label: string;
  characters: readonly AdminCharacterRowFragment[];
  empty: string;
}) {
  return <Table columns={COLUMNS} rows={characters} keyOf={({ id }) => id} {...table} />;
}
