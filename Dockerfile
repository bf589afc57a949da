FROM node:26-slim AS build
WORKDIR /app
COPY . .
# Installing builds the server and the web app, after which the build tools can go.
RUN npm ci --include=dev && npm prune --omit=dev --ignore-scripts

FROM node:26-slim
WORKDIR /app
COPY --from=build /app/package.json package.json
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data

ENV NODE_ENV=production
USER node
EXPOSE 2567
HEALTHCHECK --interval=5s CMD ["node", "--eval", "fetch('http://127.0.0.1:2567/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/server/cli/main.js"]
CMD ["serve", "--host", "0.0.0.0", "--data", "/data"]
