# Adds TLS to docker-compose.yml, for the address in ROLLBOOK_PUBLIC_URL. See docs/operations.md.
services:
  proxy:
    environment:
      PUBLIC_SITE: ${ROLLBOOK_PUBLIC_URL:?Set it in .env, such as https://games.example.com}
    ports:
      - '80:80'
      - '443:443'
