# docker build -t my-game . && docker run --init -p 4000:4000 -v my-game:/data my-game
FROM node:24-bookworm-slim
WORKDIR /game
COPY package*.json ./
COPY vendor vendor
RUN npm install --omit=dev --ignore-scripts --no-audit --no-fund && npm cache clean --force
COPY --chown=node:node . .
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 ROLLBOOK_DATA=/data
EXPOSE 4000
HEALTHCHECK --interval=5s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node_modules/.bin/rollbook"]
CMD ["serve", "--game", ".", "--only", "."]
