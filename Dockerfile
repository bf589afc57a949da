FROM node:26-slim
WORKDIR /app
COPY . .
# Installing builds the web app, after which the build tools can go.
RUN npm ci --include=dev && npm prune --omit=dev --ignore-scripts && npm cache clean --force
RUN install -d -o node -g node -m 700 /data

ENV NODE_ENV=production
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "--eval", "fetch('http://127.0.0.1:2567/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["node", "server/cli/main.ts", "serve", "--host", "0.0.0.0", "--data", "/data"]
