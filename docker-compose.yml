# Reads its variables from a file .env beside it. See docs/operating/running.md.
name: schocken

x-app: &app
  build:
    context: .
    # Otherwise an upgrade keeps the Python and Debian of the first build.
    pull: true
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://schocken@postgres:5432/schocken
    # Not in the URL, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?put a random one in .env}
    REDIS_URL: redis://redis:6379/0
    SCHOCKEN_SECRET_KEY: ${SCHOCKEN_SECRET_KEY:?put 50 or more random characters in .env}
    SCHOCKEN_URL: ${SCHOCKEN_URL:-}
    SCHOCKEN_PROXIES: ${SCHOCKEN_PROXIES:-}
    SCHOCKEN_CORS_ORIGINS: ${SCHOCKEN_CORS_ORIGINS:-}
    SCHOCKEN_THREADS: ${SCHOCKEN_THREADS:-}
    SCHOCKEN_STALL_SECONDS: ${SCHOCKEN_STALL_SECONDS:-}
    SCHOCKEN_LOCK_SECONDS: ${SCHOCKEN_LOCK_SECONDS:-}
    SCHOCKEN_SWEEP_SECONDS: ${SCHOCKEN_SWEEP_SECONDS:-}
    SCHOCKEN_MAIL_URL: ${SCHOCKEN_MAIL_URL:-}
    SCHOCKEN_MAIL_FROM: ${SCHOCKEN_MAIL_FROM:-}
    SCHOCKEN_PUSH_HOSTS: ${SCHOCKEN_PUSH_HOSTS:-}
    SCHOCKEN_HOSTING: ${SCHOCKEN_HOSTING:-}
    SCHOCKEN_QUOTA: ${SCHOCKEN_QUOTA:-}
    SCHOCKEN_LEGAL_NOTICE: ${SCHOCKEN_LEGAL_NOTICE:-}
    SCHOCKEN_PRIVACY_NOTICE: ${SCHOCKEN_PRIVACY_NOTICE:-}
    SCHOCKEN_BACKUPS_KEPT: ${SCHOCKEN_BACKUPS_KEPT:-}
  volumes:
    - backups:/data/backups
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_started

x-check: &check
  interval: 30s
  timeout: 20s
  retries: 3
  start_period: 60s

services:
  migrate:
    <<: *app
    command: schocken migrate --no-input
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *app
    command: >-
      schocken serve --host 0.0.0.0 --port 8000 --no-migrate --processes ${WEB_PROCESSES:-2}
      --published-at ${WEB_ADDRESS:-127.0.0.1:8000}
    ports:
      - ${WEB_ADDRESS:-127.0.0.1:8000}:8000
    healthcheck:
      <<: *check
      test:
        - CMD
        - python
        - -c
        - import urllib.request as r; r.build_opener(r.ProxyHandler({})).open("http://127.0.0.1:8000/health/")

  caddy:
    # COMPOSE_PROFILES=https in .env turns it on.
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    environment:
      SCHOCKEN_URL: ${SCHOCKEN_URL:-}
      SCHOCKEN_WEB: web:8000
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    networks: [default, visitors]
    depends_on:
      - web

  worker:
    <<: *app
    command: >-
      celery --app schocken_site worker --concurrency ${WORKER_PROCESSES:-2}
      --without-mingle --without-gossip
    healthcheck:
      <<: *check
      test: celery --app schocken_site inspect ping --timeout 10 --destination "celery@$$(uname -n)"

  beat:
    <<: *app
    command: celery --app schocken_site beat
    healthcheck:
      <<: *check
      test: find "$$SCHOCKEN_DATA_DIR/beat-alive" -mmin -5 | grep -q .

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: schocken
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a random one in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *check
      interval: 5s
      # By TCP: while it sets itself up, the image answers on its socket only.
      test: pg_isready --host 127.0.0.1 --port 5432 --username schocken

  redis:
    image: redis:7
    restart: unless-stopped
    volumes:
      - redis:/data
    healthcheck:
      <<: *check
      test: redis-cli -h 127.0.0.1 -p 6379 ping | grep -q PONG

networks:
  # Without IPv6 here, Docker hands all IPv6 visitors to Caddy under one address, so that they
  # share their rate limits.
  visitors:
    enable_ipv6: true
    # Docker before 27 picks none by itself.
    ipam:
      config:
        - subnet: fd5c:40c3:e111::/64

volumes:
  backups:
  caddy:
  postgres:
  redis:
