# Platformer: the client sends the keys that were held, and the server runs the physics.
source "$(dirname "$0")/common.sh"
sign_up
start_solo platformer

# Inputs may not run ahead of real time.
sleep 0.5
gql 'mutation ($id: ID!) {
  platformerPlayInputs(matchId: $id, fromTick: 0, inputs: [{ keys: [RIGHT], ticks: 4 }, { keys: [JUMP], ticks: 6 }]) {
    view { tick over deepestLevel }
  }
}'
show

# Any earlier moment can be read again.
gql 'query ($id: ID!) { match(id: $id) { version at(version: 2) { platformerView { tick } } } }'

gql 'mutation ($id: ID!) { resign(matchId: $id) { status outcome { scores } } }'
