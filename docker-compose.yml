# PostgreSQL, Redis, two API nodes behind a proxy, and a worker. See docs/operations.md.
x-stores: &stores
  DATABASE_URL: postgres://rollbook:${POSTGRES_PASSWORD:-rollbook}@postgres/rollbook
  REDIS_URL: redis://redis

x-after-stores: &after-stores
  postgres:
    condition: service_healthy
  redis:
    condition: service_healthy

x-node: &node
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on: *after-stores
  environment:
    <<: *stores
    ROLLBOOK_TRUST_PROXY: '1'
    ROLLBOOK_PUBLIC_URL: ${ROLLBOOK_PUBLIC_URL:-http://127.0.0.1:${PORT:-4000}}
    ROLLBOOK_ALLOWED_ORIGINS: ${ROLLBOOK_ALLOWED_ORIGINS:-}
    ROLLBOOK_ADMIN_EMAIL: ${ROLLBOOK_ADMIN_EMAIL:-}
    ROLLBOOK_ADMIN_PASSWORD: ${ROLLBOOK_ADMIN_PASSWORD:-}
    ROLLBOOK_METRICS_TOKEN: ${ROLLBOOK_METRICS_TOKEN:-}
    ROLLBOOK_LOG_LEVEL: ${ROLLBOOK_LOG_LEVEL:-}
    ROLLBOOK_SITE_NAME: ${ROLLBOOK_SITE_NAME:-}
    ROLLBOOK_SITE_LOGO: ${ROLLBOOK_SITE_LOGO:-}
    ROLLBOOK_SITE_CSS: ${ROLLBOOK_SITE_CSS:-}
    SMTP_URL: ${SMTP_URL:-}
    ROLLBOOK_MAIL_FROM: ${ROLLBOOK_MAIL_FROM:-}
    ROLLBOOK_WEBHOOK_ALLOW: ${ROLLBOOK_WEBHOOK_ALLOW:-}
    ROLLBOOK_OIDC_ISSUER: ${ROLLBOOK_OIDC_ISSUER:-}
    ROLLBOOK_OIDC_CLIENT_ID: ${ROLLBOOK_OIDC_CLIENT_ID:-}
    ROLLBOOK_OIDC_CLIENT_SECRET: ${ROLLBOOK_OIDC_CLIENT_SECRET:-}
    ROLLBOOK_OIDC_NAME: ${ROLLBOOK_OIDC_NAME:-}
    ROLLBOOK_PASSWORD_LOGIN: ${ROLLBOOK_PASSWORD_LOGIN:-}

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: rollbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-rollbook}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rollbook]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

  api-1:
    <<: *node
    command: [serve, --role, api]

  api-2:
    <<: *node
    command: [serve, --role, api]

  worker:
    <<: *node
    command: [serve, --role, worker]

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - '${HOST:-127.0.0.1}:${PORT:-4000}:4000'
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      # Its certificates. Without them each new container would ask for more, until the CA refuses.
      - caddy:/data
    depends_on:
      api-1:
        condition: service_healthy
      api-2:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:4000/readyz']
      interval: 5s

  # Catches all mail, when SMTP_URL is smtp://mailpit:1025. Its page shows reset links, so it is only on loopback.
  mailpit:
    profiles: [mail]
    image: axllent/mailpit
    restart: unless-stopped
    ports:
      - '127.0.0.1:8025:8025'

  test:
    profiles: [test]
    build:
      context: .
      target: test
    init: true
    shm_size: 1gb
    depends_on: *after-stores
    environment: *stores

volumes:
  caddy:
  postgres:
  redis:
