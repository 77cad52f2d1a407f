# One node with SQLite. Settings go in .env, beside this file; see docs/hosting.md.
#
#   docker compose up -d                                                 HTTP on port 8080
#   REVERSI_DOMAIN=reversi.example docker compose --profile https up -d  HTTPS on port 443

name: reversi

services:
  reversi:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    # With a domain, only this machine and Caddy can reach the server, so it may believe the
    # addresses that are forwarded from Docker's networks.
    ports:
      - "${REVERSI_PUBLISH:-${REVERSI_DOMAIN:+127.0.0.1:}8080}:8080"
    environment:
      REVERSI_TRUSTED_PROXIES: "${REVERSI_TRUSTED_PROXIES:-127.0.0.1${REVERSI_DOMAIN:+,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}"
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    ulimits:
      nofile: 65536
    # Unlike the default driver, this one rotates its files.
    logging:
      driver: local

  caddy:
    profiles:
      - https
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - reversi
    ports:
      - "80:80"
      - "443:443"
    environment:
      REVERSI_DOMAIN: "${REVERSI_DOMAIN:-localhost}"
      REVERSI_UPSTREAM: reversi:8080
    volumes:
      - ./deploy/caddy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits:
      nofile: 65536
    logging:
      driver: local

volumes:
  data:
  certificates:
