# Three servers, Redis and nginx. Put your host name here and in nginx-several.conf.
x-bingo: &bingo
  build: ..
  restart: unless-stopped
  environment:
    THAIBINGO_REDIS: redis://redis:6379/0
    THAIBINGO_PUBLIC_URL: https://bingo.example
    THAIBINGO_TRUSTED_PROXIES: 172.30.0.0/24
  # For the voice packs that are installed on the server. Rooms are in Redis.
  volumes:
    - voices:/data
  depends_on:
    redis:
      condition: service_healthy

services:
  bingo1: *bingo
  bingo2: *bingo
  bingo3: *bingo

  redis:
    image: redis:7
    restart: unless-stopped
    # It has no password, so its port is not published.
    command: redis-server /etc/redis.conf --protected-mode no
    volumes:
      - ./redis.conf:/etc/redis.conf:ro
      - rooms:/data
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx-several.conf:/etc/nginx/conf.d/default.conf:ro
      - /etc/letsencrypt:/etc/letsencrypt:ro
    depends_on: [bingo1, bingo2, bingo3]

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.0.0/24

volumes:
  rooms:
  voices:
