# Crawler, which is played alone: one step, sent twice.
source "$(dirname "$0")/common.sh"
sign_up
start_solo crawler
show

step=$(await_turn | jq -c 'map(select(.type == "Step")) | first')

# With a commandId, sending a command again is harmless: both answers have the same version.
for _ in 1 2; do
  gql 'mutation ($id: ID!, $direction: CrawlerDirection!) {
    crawlerStep(matchId: $id, direction: $direction, commandId: "first-step") { match { version } events { __typename } }
  }' "$step"
done

gql 'mutation ($id: ID!) { resign(matchId: $id) { status outcome { scores } } }'
