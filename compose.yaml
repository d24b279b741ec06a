# docker compose up --detach
services:
  whitecell:
    build: .
    env_file: .env
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    # /health and /metrics, for this computer alone.
    ports: ["127.0.0.1:9185:9185"]
    volumes:
      - data:/data
    logging:
      options: {max-size: 10m, max-file: "5"}

volumes:
  data:
