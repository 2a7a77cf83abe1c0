# Makes docker-compose.yml serve a game that `rollbook new` wrote. Run it in that game's folder, as docs/new.md says:
# with `--project-directory .`, the image is built from the game's Dockerfile.
services:
  api-1:
    command: [serve, --role, api, --game, ., --only, '${GAMES:-.}']

  api-2:
    command: [serve, --role, api, --game, ., --only, '${GAMES:-.}']

  worker:
    command: [serve, --role, worker, --game, ., --only, '${GAMES:-.}']

  proxy:
    volumes:
      - ./node_modules/rollbook/deploy/Caddyfile:/etc/caddy/Caddyfile:ro
