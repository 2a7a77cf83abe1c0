# Conquest against a bot, as far as the first battle.
source "$(dirname "$0")/common.sh"
sign_up
start_against_a_bot conquest

# `act` takes any game's action as JSON. Here it plays the bot's advice until an attack is possible.
while actions=$(await_turn); attack=$(jq -c 'map(select(.type == "Attack")) | last' <<<"$actions"); [ "$attack" = null ]; do
  advice=$(gql 'query ($id: ID!) { match(id: $id) { action: suggestedAction } }')
  gql 'mutation ($id: ID!, $action: JSON!) { act(matchId: $id, action: $action) { version } }' "$advice" >/dev/null
done
show

gql '{ conquestOdds(attackDice: 3, defendDice: 2) { attackerLoses defenderLoses probability } }'

# Each action also has a typed mutation, which answers with the events that it caused.
gql 'mutation ($id: ID!, $from: ConquestTerritory!, $to: ConquestTerritory!, $units: Int!) {
  conquestAttack(matchId: $id, from: $from, to: $to, units: $units) {
    events { type: __typename ... on ConquestBattleFought { from to attackDice defendDice attackerLoses defenderLoses } }
  }
}' "$attack"

gql 'mutation ($id: ID!) { resign(matchId: $id) { status outcome { reason winners } } }'
