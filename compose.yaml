# Zonedeck on PostgreSQL, behind a TLS proxy on the same host. docs/hosting.md explains the variables.
services:
  zonedeck:
    build: .
    restart: unless-stopped
    ports: ["127.0.0.1:8000:8000"]
    environment:
      ZONEDECK_DATABASE_URL: postgresql://zonedeck@database/zonedeck
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
      ZONEDECK_PUBLIC_URL: ${ZONEDECK_PUBLIC_URL:?Set ZONEDECK_PUBLIC_URL}
      ZONEDECK_CREATE_PASSWORD: ${ZONEDECK_CREATE_PASSWORD:?Set ZONEDECK_CREATE_PASSWORD}
      # The host's proxy arrives from the gateway of the network below.
      ZONEDECK_TRUSTED_PROXIES: '["172.30.57.1"]'
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: zonedeck
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "zonedeck"]
      interval: 5s

networks:
  default:
    ipam:
      config: [{subnet: 172.30.57.0/24, gateway: 172.30.57.1}]

volumes:
  database:
