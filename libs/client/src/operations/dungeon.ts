import { graphql } from '../generated';

export const RollAttributes = graphql(`
  mutation RollAttributes($entropy: String, $commandId: ID) {
    rollAttributes(entropy: $entropy, commandId: $commandId)
  }
`);

/** A character's id is also that of its match. */
export const CreateCharacter = graphql(`
  mutation CreateCharacter(
    $name: String!
    $description: String
    $strength: Int!
    $intellect: Int!
    $agility: Int!
    $constitution: Int!
    $commandId: ID
  ) {
    createCharacter(
      name: $name
      description: $description
      strength: $strength
      intellect: $intellect
      agility: $agility
      constitution: $constitution
      commandId: $commandId
    ) {
      id
    }
  }
`);

export const ListItem = graphql(`
  mutation ListItem($characterId: ID!, $itemId: ID!, $price: SafeInt!, $commandId: ID) {
    listItem(characterId: $characterId, itemId: $itemId, price: $price, commandId: $commandId) {
      id
    }
  }
`);

export const WithdrawListing = graphql(`
  mutation WithdrawListing($listingId: ID!, $commandId: ID) {
    withdrawListing(listingId: $listingId, commandId: $commandId) {
      id
    }
  }
`);

export const BuyListing = graphql(`
  mutation BuyListing($characterId: ID!, $listingId: ID!, $commandId: ID) {
    buyListing(characterId: $characterId, listingId: $listingId, commandId: $commandId) {
      id
      alive
    }
  }
`);
