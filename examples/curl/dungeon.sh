# Dungeon: a character's whole life is one match.
source "$(dirname "$0")/common.sh"
sign_up

gql 'mutation { rollAttributes }'

# Each attribute is an index into those rolls.
match=$(gql 'mutation ($name: String!) {
  createCharacter(name: $name, strength: 0, intellect: 1, agility: 2, constitution: 3) { id }
}' "{\"name\": \"Wanderer $RANDOM\"}" | jq -r .id)

gql 'mutation ($id: ID!) { dungeonStartRun(matchId: $id) { view { status } events { __typename } } }'
show

gql 'query ($id: ID!) { character(id: $id) { name alive coins backpack { name } } }'
gql '{ market(first: 5) { nodes { price item { name } } } }'
