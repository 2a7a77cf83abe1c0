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
      name
      attributeRolls
      nextCommitment
    }
  }
`);
