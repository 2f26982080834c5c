# Settings go in a file called .env beside this one. See docs/self-hosting.md.
name: pawlight

services:
  site:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      DATABASE_URL: postgres://pawlight@database/pawlight
      # Kept out of the address, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
      - backups:/backups
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: pawlight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first sets the database up listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=pawlight]
      interval: 5s
      retries: 20

volumes:
  data:
  backups:
  database:
