import { range } from 'rollbook/engine';
import type { HostedGame } from '../games/hosted-games';

const example = (query: string, variables?: object) => ({
  query: query.trimStart(),
  variables: variables ? JSON.stringify(variables, null, 2) : null,
});

const MATCH = { id: 'the id that StartMatch gave' };

type Game = Pick<HostedGame, 'id' | 'minSeats' | 'maxSeats'>;

function startOf({ id, minSeats, maxSeats }: Game) {
  const match = '{\n    id\n    legalActions\n    suggestedAction\n  }';
  if (maxSeats === 1) return [example(`mutation StartMatch {\n  startSolo(game: "${id}") ${match}\n}\n`)];
  const seats = Math.max(2, minSeats);
  const bots = range(seats - 1).map((bot) => `  bot${bot + 1}: addBot(lobbyId: $id) {\n    status\n  }\n`);
  return [
    example(`
mutation CreateLobby {
  createLobby(game: "${id}", seats: ${seats}) {
    id
    commitment
  }
}
`),
    example(`mutation StartMatch($id: ID!) {\n${bots.join('')}  startMatch(lobbyId: $id) ${match}\n}\n`, {
      id: 'the id that CreateLobby gave',
    }),
  ];
}

/** The tabs of a first visit. From left to right, they play a match of the game. */
export const examplesFor = (game: Game | undefined) => [
  example(`
# Ctrl+Enter runs this, as whoever is logged in.
# The tabs to the right play a match.
query Welcome {
  me {
    name
    role
  }
  games {
    id
    title
    minSeats
    maxSeats
  }
}
`),
  example(
    `
# Then log in with these, at the top of the page.
mutation Register($email: String!, $password: String!) {
  register(email: $email, password: $password) {
    account {
      id
      name
    }
  }
}
`,
    { email: 'player@example.test', password: '' },
  ),
  ...(game ? startOf(game) : []),
  example(
    `
# The action is one of legalActions.
mutation Act($id: ID!, $action: JSON!) {
  act(matchId: $id, action: $action) {
    version
    legalActions
    suggestedAction
  }
}
`,
    { ...MATCH, action: 'the suggestedAction that StartMatch gave' },
  ),
  example(
    `
# Every event, once and in order. Without "after", only those to come.
subscription Watch($id: ID!) {
  matchUpdated(id: $id, after: 0) {
    events {
      version
      text
    }
  }
}
`,
    MATCH,
  ),
  example(`
# For admins: the position of the newest event, as it moves.
subscription Head {
  headMoved
}
`),
];
