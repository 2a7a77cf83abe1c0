import { graphql } from '../../../generated';

graphql(`
  fragment Remembered on CharacterConnection {
    nodes {
      id
      name
      status
      xp
      runsFinished
      endedAt
      death {
        epitaph
      }
      owner {
        id
        name
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
`);

export const VisitGraveyard = graphql(`
  query VisitGraveyard($account: ID, $after: String) {
    graveyard(account: $account, after: $after, first: 24) {
      ...Remembered
    }
  }
`);

export const VisitHallOfFame = graphql(`
  query VisitHallOfFame($alive: Boolean, $after: String, $first: Int) {
    hallOfFame(alive: $alive, after: $after, first: $first) {
      ...Remembered
    }
  }
`);

export const OwnCharacters = graphql(`
  query OwnCharacters($after: String) {
    me {
      attributeRolls
      characters(alive: true) {
        id
        name
        description
        coins
        xp
        sheet {
          hp
          maxHp
          att
          def
          per
          inRun
        }
      }
      pastCharacters(after: $after, first: 10) {
        ...Remembered
      }
    }
  }
`);

export const WaitingRolls = graphql(`
  query WaitingRolls {
    me {
      attributeRolls
      nextCommitment
    }
  }
`);

export const RollAttributes = graphql(`
  mutation RollAttributes($entropy: String, $commandId: ID) {
    rollAttributes(entropy: $entropy, commandId: $commandId)
  }
`);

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
