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

  # HTTPS for the live map. Set WHITECELL_PUBLIC_URL in .env, and add: --profile map
  proxy:
    profiles: [map]
    image: caddy:2
    command: caddy reverse-proxy --from ${WHITECELL_PUBLIC_URL:-localhost} --to whitecell:8785
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data

volumes:
  certificates:
  data:
