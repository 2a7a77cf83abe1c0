const example = (query: string, variables?: object) => ({
  query: query.trimStart(),
  variables: variables ? JSON.stringify(variables, null, 2) : null,
});

const MATCH = { id: 'the id that StartMatch gave' };

/** The tabs of a first visit. From left to right, they play a match. */
export const EXAMPLES = [
  example(`
# Ctrl+Enter runs this, as whoever is logged in.
# The tabs to the right play a match against a bot.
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
  example(`
mutation CreateLobby {
  createLobby(game: "conquest", seats: 2) {
    id
    commitment
  }
}
`),
  example(
    `
mutation StartMatch($id: ID!) {
  addBot(lobbyId: $id) {
    status
  }
  startMatch(lobbyId: $id) {
    id
    legalActions
    suggestedAction
  }
}
`,
    { id: 'the id that CreateLobby gave' },
  ),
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
    { ...MATCH, action: { type: 'FinishPlacing' } },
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
