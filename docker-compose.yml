# Put POSTGRES_PASSWORD and REDIS_PASSWORD in a file called .env first: see docs/hosting.md.

x-game: &game
  build: .
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  ulimits:
    nofile: 65536
  environment:
    DATABASE_URL: postgres://wolf359@postgres/wolf359
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://:${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}@redis
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  volumes:
    - backups:/data

services:
  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - "${PUBLISH:-127.0.0.1:2567}:8080"
    environment:
      LISTEN: "8080"
      GAME1: 10.35.9.11:2567
      GAME2: 10.35.9.12:2567
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx.conf.template:/etc/nginx/templates/default.conf.template:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s
    depends_on:
      game1: { condition: service_healthy }
      game2: { condition: service_healthy }

  # Fixed addresses, because nginx looks a name up only when it starts.
  game1:
    <<: *game
    command: serve --name game1 --host 0.0.0.0 --trust-proxy ${PROXIES:-1} --log-level info --metrics-host 0.0.0.0 --metrics-port 9359
    networks:
      default: { ipv4_address: 10.35.9.11 }

  game2:
    <<: *game
    command: serve --name game2 --host 0.0.0.0 --trust-proxy ${PROXIES:-1} --log-level info --metrics-host 0.0.0.0 --metrics-port 9359
    networks:
      default: { ipv4_address: 10.35.9.12 }

  # Nothing in Redis has to survive a restart.
  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s

  postgres:
    image: postgres:18-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: wolf359
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, wolf359]
      interval: 5s

networks:
  default:
    ipam:
      config:
        - subnet: 10.35.9.0/24
          ip_range: 10.35.9.128/25

volumes:
  postgres:
  backups:
