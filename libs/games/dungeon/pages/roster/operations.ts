import type { Operation } from '../../operation';

const RememberedFields = /* GraphQL */ `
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
`;

export const VisitGraveyard: Operation<'VisitGraveyard'> = /* GraphQL */ `
  query VisitGraveyard($account: ID, $after: String) {
    graveyard(account: $account, after: $after, first: 24) {
      ...Remembered
    }
  }
  ${RememberedFields}
`;

export const VisitHallOfFame: Operation<'VisitHallOfFame'> = /* GraphQL */ `
  query VisitHallOfFame($alive: Boolean, $after: String, $first: Int) {
    hallOfFame(alive: $alive, after: $after, first: $first) {
      ...Remembered
    }
  }
  ${RememberedFields}
`;

export const OwnCharacters: Operation<'OwnCharacters'> = /* GraphQL */ `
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
  ${RememberedFields}
`;

export const WaitingRolls: Operation<'WaitingRolls'> = /* GraphQL */ `
  query WaitingRolls {
    me {
      name
      attributeRolls
      nextCommitment
    }
  }
`;
