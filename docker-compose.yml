# Run deploy/make-secrets first. docs/deploying.md has the rest.
name: gothi

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-gothi: &gothi
  <<: *confined
  image: gothi
  pull_policy: never
  environment: &settings
    GOTHI_HOST: 0.0.0.0
    GOTHI_NATS_URL: tls://nats-0:4222,tls://nats-1:4222,tls://nats-2:4222
    GOTHI_NATS_USER: gothi
    GOTHI_NATS_PASSWORD: ${NATS_PASSWORD:?run deploy/make-secrets}
    GOTHI_NATS_CA: /run/secrets/ca.crt
    GOTHI_NATS_CERT: /run/secrets/gothi.crt
    GOTHI_NATS_KEY: /run/secrets/gothi.key
    GOTHI_NATS_REPLICAS: 3
    GOTHI_DATABASE_URL: postgresql://gothi@postgres:5432/gothi
    PGPASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-secrets}
    GOTHI_SHARDS: ${GOTHI_SHARDS:-4}
    GOTHI_LOG_LEVEL: ${GOTHI_LOG_LEVEL:-warning}
    # Docker's ranges. No port of a gothi process is published, so only containers can use them.
    GOTHI_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    GOTHI_METRICS_NETWORKS: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  # Any other setting can be put in this file.
  env_file:
    - path: gothi.env
      required: false
  secrets: [ca.crt, gothi.crt, gothi.key]
  tmpfs: [/tmp]
  networks: [data, metrics]
  ulimits:
    nofile: 65536
  stop_grace_period: 20s
  depends_on:
    nats-0: { condition: service_healthy }
    nats-1: { condition: service_healthy }
    nats-2: { condition: service_healthy }
    postgres: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - python
      - -Ic
      - import http.client as h; c = h.HTTPConnection("127.0.0.1", 8740); c.request("GET", "/readyz"); raise SystemExit(c.getresponse().status != 200)
    interval: 10s
    timeout: 5s
    start_period: 5m

x-nats: &nats
  <<: *confined
  image: nats:2.15-alpine
  environment:
    NATS_PASSWORD: ${NATS_PASSWORD:?run deploy/make-secrets}
  configs:
    - { source: nats.conf, target: /etc/nats/nats.conf }
  secrets: [ca.crt, nats.crt, nats.key]
  networks: [data]
  stop_grace_period: 30s
  healthcheck:
    test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
    interval: 5s
    timeout: 5s
    start_period: 5m

services:
  # HTTP and the feeds.
  gateway:
    <<: *gothi
    build: .
    command: [serve, gateway, --port, "8740"]
    networks: [front, data, metrics]

  # What a player waits for during a turn.
  play:
    <<: *gothi
    command: [serve, clock, comms, orders, --port, "8740"]

  # The Althing, and the bursts of work at a turn's end.
  back:
    <<: *gothi
    command: [serve, althing, bots, forums, juries, ledger, notifications, reconciler, records,
              reporter, skald-intel, tournaments, --port, "8740"]
    networks: [data, metrics, outside]

  # Only with `--profile chain`. It alone has the operator's key and the node's URL.
  bridge:
    <<: *gothi
    profiles: [chain]
    image: gothi-chain
    build: { context: ., args: { REQUIREMENTS: chain } }
    command: [serve, bridge, --port, "8740"]
    environment:
      <<: *settings
      GOTHI_CHAIN_KEY_FILE: /run/chain/chain.key
    env_file:
      - { path: gothi.env, required: false }
      - { path: deploy/secrets/chain.env, required: false }
    secrets: [ca.crt, gothi.crt, gothi.key, { source: chain.key, target: /run/chain/chain.key }]
    networks: [data, metrics, node]

  # docker compose run --rm admin status
  admin:
    <<: *gothi
    profiles: [admin]
    entrypoint: [gothi, admin]
    command: [--help]
    restart: "no"
    depends_on: {}
    healthcheck:
      disable: true

  nats-0:
    <<: *nats
    command: [--config, /etc/nats/nats.conf, --name, nats-0, --routes, "nats://nats-1:6222,nats://nats-2:6222"]
    volumes: ["nats-0:/data"]

  nats-1:
    <<: *nats
    command: [--config, /etc/nats/nats.conf, --name, nats-1, --routes, "nats://nats-0:6222,nats://nats-2:6222"]
    volumes: ["nats-1:/data"]

  nats-2:
    <<: *nats
    command: [--config, /etc/nats/nats.conf, --name, nats-2, --routes, "nats://nats-0:6222,nats://nats-1:6222"]
    volumes: ["nats-2:/data"]

  postgres:
    <<: *confined
    image: postgres:18-alpine
    user: postgres
    # A gothi process opens up to 15 connections.
    command: [postgres, -c, max_connections=300, -c, shared_buffers=256MB]
    environment:
      POSTGRES_USER: gothi
      POSTGRES_DB: gothi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-secrets}
    volumes: ["postgres:/var/lib/postgresql"]
    tmpfs: [/tmp, "/var/run/postgresql:mode=1777"]
    shm_size: 256m
    networks: [data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -p, "5432", -U, gothi]
      interval: 5s
      timeout: 5s
      start_period: 1m

  proxy:
    <<: *confined
    image: caddy:2.11-alpine
    command: [caddy, run, --config, /etc/caddy/Caddyfile]
    cap_add: [NET_BIND_SERVICE]
    environment:
      SITE: ${SITE:-:80}
    configs:
      - { source: Caddyfile, target: /etc/caddy/Caddyfile }
    volumes: ["proxy:/data"]
    tmpfs: [/config]
    ports:
      - ${HTTP_PORT:-127.0.0.1:8740}:80
      - ${HTTPS_PORT:-127.0.0.1:8743}:443
    networks: [front]
    ulimits:
      nofile: 262144

  prometheus:
    <<: *confined
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --web.listen-address=0.0.0.0:9090
    configs:
      - { source: prometheus.yml, target: /etc/prometheus/prometheus.yml }
      - { source: alerts.yml, target: /etc/prometheus/alerts.yml }
    volumes: ["prometheus:/prometheus"]
    # It has no password, so it has no port either. Grafana shows its alerts.
    networks: [metrics, watch]

  grafana:
    <<: *confined
    image: grafana/grafana:12.2.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run deploy/make-secrets}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/gothi.json
    configs:
      - { source: datasource.yml, target: /etc/grafana/provisioning/datasources/gothi.yml }
      - { source: dashboards.yml, target: /etc/grafana/provisioning/dashboards/gothi.yml }
      - { source: gothi.json, target: /etc/grafana/dashboards/gothi.json }
    volumes: ["grafana:/var/lib/grafana"]
    tmpfs: [/tmp]
    ports: ["${GRAFANA_PORT:-127.0.0.1:3000}:3000"]
    networks: [watch]

networks:
  front:
  watch:
  outside: # for the identity issuer, the mail server and push services
  node: # for the chain's
  data: { internal: true }
  metrics: { internal: true }

volumes:
  nats-0:
  nats-1:
  nats-2:
  postgres:
  proxy:
  prometheus:
  grafana:

configs:
  nats.conf: { file: deploy/nats.conf }
  Caddyfile: { file: deploy/Caddyfile }
  prometheus.yml: { file: deploy/prometheus/prometheus.yml }
  alerts.yml: { file: deploy/prometheus/alerts.yml }
  datasource.yml: { file: deploy/grafana/datasource.yml }
  dashboards.yml: { file: deploy/grafana/dashboards.yml }
  gothi.json: { file: deploy/grafana/gothi.json }

secrets:
  ca.crt: { file: deploy/secrets/ca.crt }
  nats.crt: { file: deploy/secrets/nats.crt }
  nats.key: { file: deploy/secrets/nats.key }
  gothi.crt: { file: deploy/secrets/gothi.crt }
  gothi.key: { file: deploy/secrets/gothi.key }
  chain.key: { file: deploy/secrets/chain.key }
