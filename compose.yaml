# UNTESTED: this has never been run. docs/scaling.md says what to put in .env and tls/.
x-chainage: &chainage
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgres://chainage:${POSTGRES_PASSWORD:?set it in .env}@postgres/chainage
    REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis/0
    CHAINAGE_HOSTS: ${CHAINAGE_HOSTS:?set it in .env}
  volumes: [data:/data]
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}

services:
  web:
    <<: *chainage
    command: serve --host 0.0.0.0 --cert /tls/cert.pem --key /tls/key.pem
    volumes: [data:/data, ./tls:/tls:ro]
    ports: ["443:8000"]

  worker:
    <<: *chainage
    command: worker --queue default
    deploy: {replicas: 2}

  # For GPUs, copy this for each, with its number in `device_ids`.
  vision:
    <<: *chainage
    command: worker --queue vision
    # deploy:
    #   resources:
    #     reservations:
    #       devices: [{driver: nvidia, device_ids: ["0"], capabilities: [gpu]}]

  postgres:
    image: postgis/postgis:15-3.5
    restart: unless-stopped
    shm_size: 1gb
    environment:
      POSTGRES_USER: chainage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username chainage
      interval: 5s
      retries: 24

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]

volumes:
  data:
  postgres:
