FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
COPY tools/install.js tools/set-up.js tools/
RUN node tools/install.js
COPY . .
RUN node tools/build.js

# What `npm run test:containers` runs. Some tests stop and start servers of their own, so it has their programs too.
FROM build AS test
RUN apt-get update \
  && apt-get install -y --no-install-recommends \
    caddy chromium-headless-shell curl fonts-dejavu-core git jq openssl pgbouncer postgresql procps redis-server xz-utils \
  && rm -rf /var/lib/apt/lists/*
ENV CI=true
CMD ["npm", "test"]

FROM node:24-bookworm-slim AS dependencies
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=dependencies /app ./
COPY --from=build /app/dist/node dist/node
COPY --from=build /app/dist/games dist/games
COPY --from=build /app/libs/engine libs/engine
COPY --from=build /app/libs/kit libs/kit
COPY --from=build /app/libs/react/src/theme.css libs/react/src/
COPY --from=build /app/dist/dashboard dist/dashboard
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 ROLLBOOK_DATA=/data
EXPOSE 4000
HEALTHCHECK --interval=5s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/node/rollbook.js"]
CMD ["serve"]
