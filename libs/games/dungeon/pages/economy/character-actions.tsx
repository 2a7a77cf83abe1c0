import { wordsOf } from 'rollbook/engine';
import { AdminAction, FormChoice, TextField } from 'rollbook/react';
import type { Operation } from '../../operation';
import { ITEM_TYPES, RARITIES, TRAITS } from '../../rules';

const GrantItem: Operation<'GrantItem'> = /* GraphQL */ `
  mutation GrantItem(
    $id: ID!
    $type: DungeonItemType!
    $trait: DungeonTrait
    $rarity: DungeonRarity
    $reason: String!
    $commandId: ID
  ) {
    grantItem(characterId: $id, type: $type, trait: $trait, rarity: $rarity, reason: $reason, commandId: $commandId) {
      id
    }
  }
`;
const CorrectCoins: Operation<'CorrectCoins'> = /* GraphQL */ `
  mutation CorrectCoins($id: ID!, $amount: SafeInt!, $reason: String!, $commandId: ID) {
    correctCoins(characterId: $id, amount: $amount, reason: $reason, commandId: $commandId) {
      id
    }
  }
`;

const NONE = { value: null, label: 'None' };
const choicesOf = (codes: readonly string[]) => codes.map((value) => ({ value, label: wordsOf(value) }));

export function CharacterActions({ id, name }: { id: string; name: string }) {
  return (
    <>
      <AdminAction
        label="Grant an item"
        title={`Grant an item to ${name}`}
        description="A new item goes into the backpack, and into the ledger. It cannot be taken back."
        document={GrantItem}
        variables={(reason, field) => ({
          id,
          reason,
          type: ITEM_TYPES.find((type) => type === field('type')) ?? ITEM_TYPES[0],
          trait: TRAITS.find((trait) => trait === field('trait')),
          rarity: RARITIES.find((rarity) => rarity === field('rarity')),
        })}
      >
        <FormChoice name="type" label="Type" choices={choicesOf(ITEM_TYPES)} />
        <FormChoice name="trait" label="Trait" choices={[NONE, ...choicesOf(TRAITS)]} />
        <FormChoice name="rarity" label="Rarity" choices={[NONE, ...choicesOf(RARITIES)]} />
      </AdminAction>
      <AdminAction
        label="Correct coins"
        title={`Correct the coins of ${name}`}
        description="The correction is a line of the ledger, with your reason."
        document={CorrectCoins}
        variables={(reason, field) => ({ id, reason, amount: Number(field('amount')) })}
      >
        <TextField label="Amount" name="amount" type="number" hint="A negative amount takes coins." required />
      </AdminAction>
    </>
  );
}
