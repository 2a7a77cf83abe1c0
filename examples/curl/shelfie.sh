# Shelfie against a bot: one turn, and then the record.
source "$(dirname "$0")/common.sh"
sign_up
start_against_a_bot shelfie

take=$(await_turn | jq -c last)
gql 'mutation ($id: ID!, $tiles: [ShelfieCellInput!]!, $column: Int!) {
  shelfieTakeTiles(matchId: $id, tiles: $tiles, column: $column) {
    events { type: __typename ... on ShelfieTilesTaken { seat column } }
  }
}' "$take"
show

gql 'mutation ($id: ID!) { resign(matchId: $id) { status commitment secret } }'

# The first line of what `rollbook verify` reads.
curl -sSf "$url/matches/$match/record" | sed -n 1p
