import { Loaded, Panel, useQuery } from 'rollbook/react';
import type { Operation } from '../../operation';
import { AdminCharacterRowFields, CharacterTable } from './character-table';

const AdminPlayerCharacters: Operation<'AdminPlayerCharacters'> = /* GraphQL */ `
  query AdminPlayerCharacters($id: ID!) {
    player(id: $id) {
      characters {
        ...AdminCharacterRow
      }
    }
  }
  ${AdminCharacterRowFields}
`;

export default function PlayerCharacters({ accountId }: { accountId: string }) {
  return (
    <Panel flush title="Characters">
      <Loaded query={useQuery(AdminPlayerCharacters, { id: accountId })}>
        {({ player }) => (
          <CharacterTable label="Characters" characters={player?.characters ?? []} empty="No characters" />
        )}
      </Loaded>
    </Panel>
  );
}
