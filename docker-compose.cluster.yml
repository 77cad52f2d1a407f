# PostgreSQL, two nodes and Caddy. Settings go in .env, beside this file; see docs/hosting.md.
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" >> .env
#   docker compose -f docker-compose.cluster.yml up -d
#
# It serves HTTP on port 80, or HTTPS if REVERSI_DOMAIN is set.

name: reversi-cluster

x-service: &service
  restart: unless-stopped
  ulimits:
    nofile: 65536
  logging:
    driver: local

x-node: &node
  <<: *service
  build: .
  depends_on:
    postgres:
      condition: service_healthy
  env_file:
    - path: .env
      required: false
  environment:
    REVERSI_DATABASE: "postgres://reversi:${POSTGRES_PASSWORD:?set it in .env, to letters and digits}@postgres/reversi?sslmode=disable"
    # The nodes publish no port, so whatever reaches them from Docker's networks is Caddy.
    REVERSI_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  networks:
    - web
    - database
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true

services:
  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: reversi
      POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?set it in .env, to letters and digits}"
    # Over TCP, because the image's first run answers on its Unix socket before it is ready.
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=reversi"]
      interval: 5s
      start_period: 60s
    networks:
      - database
    volumes:
      - database:/var/lib/postgresql/data

  node1: *node
  node2: *node

  caddy:
    <<: *service
    image: caddy:2
    depends_on:
      - node1
      - node2
    ports:
      - "80:80"
      - "443:443"
    environment:
      REVERSI_DOMAIN: "${REVERSI_DOMAIN:-:80}"
      REVERSI_NODES: node1:8080 node2:8080
    networks:
      - web
    volumes:
      - ./deploy/caddy/Caddyfile.cluster:/etc/caddy/Caddyfile:ro
      - certificates:/data

networks:
  web:
  database:
    internal: true

volumes:
  database:
  certificates:
