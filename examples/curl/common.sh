# Shared by the walk-throughs, which need bash, curl, jq and a server: ROLLBOOK_URL=... bash conquest.sh
set -euo pipefail
shopt -s inherit_errexit 2>/dev/null || true
url=${ROLLBOOK_URL:-http://127.0.0.1:4000}
token=

# gql DOCUMENT [VARIABLES] prints the value of the operation's one field. $id is always the match's id.
gql() {
  jq -n --arg query "$1" --argjson variables "${2:-null}" --arg id "${match:-}" \
    '{query: $query, variables: ({id: $id} + $variables)}' |
    curl -sS "$url/graphql" -H 'content-type: application/json' -H "authorization: ${token:+Bearer $token}" -d @- |
    jq -c 'if .errors then error(.errors[0].message) else .data[] end'
}

sign_up() {
  token=$(gql 'mutation ($email: String!, $password: String!) { register(email: $email, password: $password) { token } }' \
    "{\"email\": \"curl-$$-$RANDOM@example.test\", \"password\": \"$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')\"}" |
    jq -r .token)
}

start_solo() {
  match=$(gql "mutation { startSolo(game: \"$1\") { id } }" | jq -r .id)
}

start_against_a_bot() {
  local lobby
  lobby=$(gql "mutation { createLobby(game: \"$1\", seats: 2) { id } }" | jq -r .id)
  gql "mutation { addBot(lobbyId: \"$lobby\") { id } }" >/dev/null
  match=$(gql "mutation { startMatch(lobbyId: \"$lobby\") { id } }" | jq -r .id)
}

# Prints the caller's legal actions, as soon as it has some. A real client subscribes to matchUpdated instead.
await_turn() {
  local actions
  for _ in $(seq 600); do
    actions=$(gql 'query ($id: ID!) { match(id: $id) { legalActions } }' | jq -c .legalActions)
    [ "$actions" = '[]' ] || { echo "$actions"; return; }
    sleep 0.2
  done
  echo 'The turn never came.' >&2
  return 1
}

show() {
  gql 'query ($id: ID!) { match(id: $id) { text } }' | jq -r .text
}
