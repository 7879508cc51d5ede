# Each alert has a runbook in docs/runbooks.md, and a test in alerts.test.yml.
groups:
  - name: gothi
    rules:
      - alert: GothiGroupDown
        # A replica that has stopped leaves DNS, so it is absent rather than down.
        expr: >-
          absent(gothi_bus_connected{group="gateway"})
          or absent(gothi_bus_connected{group="play"})
          or absent(gothi_bus_connected{group="back"})
        for: 1m
        labels: { severity: page }
        annotations:
          summary: No replica of {{ $labels.group }} answers.
          runbook: docs/runbooks.md#gothigroupdown

      - alert: GothiReplicaDown
        expr: up{job="gothi"} == 0
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: The replica of {{ $labels.group }} at {{ $labels.instance }} does not answer.
          runbook: docs/runbooks.md#gothireplicadown

      - alert: GothiReplicaRestarting
        expr: changes(process_start_time_seconds{job="gothi"}[15m]) >= 3
        labels: { severity: ticket }
        annotations:
          summary: The replica of {{ $labels.group }} at {{ $labels.instance }} keeps restarting.
          runbook: docs/runbooks.md#gothireplicarestarting

      - alert: GothiOffTheBus
        expr: gothi_bus_connected == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: The replica of {{ $labels.group }} at {{ $labels.instance }} cannot reach NATS.
          runbook: docs/runbooks.md#gothioffthebus

      - alert: GothiLogCopyMissing
        # Every process must see it, since a healthy copy is often an event behind.
        expr: min(gothi_log_copies_missing) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: A NATS node is down or behind. If another fails, play stops.
          runbook: docs/runbooks.md#gothilogcopymissing

      - alert: GothiShardUnplayable
        # By the share of time, so that one which comes and goes is caught too.
        expr: max by (stream) (avg_over_time(gothi_playable[2m])) < 0.5
        for: 1m
        labels: { severity: page }
        annotations:
          summary: Players on {{ $labels.stream }} cannot play, and their clocks stand still.
          runbook: docs/runbooks.md#gothishardunplayable

      - alert: GothiStreamUnowned
        expr: >-
          group by (handler, stream) (last_over_time(gothi_lag_events[6h]))
          unless group by (handler, stream) (gothi_lag_events)
        for: 2m
        labels: { severity: page }
        annotations:
          summary: No process runs {{ $labels.handler }} on {{ $labels.stream }}.
          runbook: docs/runbooks.md#gothistreamunowned

      - alert: GothiLagging
        expr: max by (handler) (gothi_lag_seconds) > 10
        for: 3m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.handler }} is {{ $value | humanizeDuration }} behind the log."
          runbook: docs/runbooks.md#gothilagging

      - alert: GothiHandlerRestarting
        expr: sum by (handler) (rate(gothi_owner_restarts_total[2m])) > 0.05
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.handler }} keeps losing the database or the log."
          runbook: docs/runbooks.md#gothihandlerrestarting

      - alert: GothiGamesParked
        expr: sum by (handler) (gothi_parked_games) > 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.handler }} has parked games: {{ $value }}."
          runbook: docs/runbooks.md#gothigamesparked

      - alert: GothiDeadlinesLate
        expr: >-
          histogram_quantile(0.99, sum by (le) (rate(gothi_deadline_lateness_seconds_bucket[5m]))) > 5
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: Phases end more than 5 s after their deadlines.
          runbook: docs/runbooks.md#gothideadlineslate

      - alert: GothiAppendsSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(gothi_append_seconds_bucket[5m]))) > 0.5
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: The log takes more than half a second to store an event.
          runbook: docs/runbooks.md#gothiappendsslow

      - alert: GothiAnswersSlow
        expr: >-
          histogram_quantile(0.99, sum by (le) (rate(gothi_http_seconds_bucket{route!~"get_(health|readiness|metrics)"}[5m]))) > 1
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: More than one request in a hundred waits over a second.
          runbook: docs/runbooks.md#gothianswersslow

      - alert: GothiRequestsFailing
        expr: >-
          sum(rate(gothi_http_requests_total{route!~"get_(health|readiness|metrics)", status=~"5.."}[2m]))
          / sum(rate(gothi_http_requests_total{route!~"get_(health|readiness|metrics)"}[2m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests fail."
          runbook: docs/runbooks.md#gothirequestsfailing

      - alert: GothiLimitsRefusing
        expr: sum by (code) (rate(gothi_refusals_total{code=~"too_many_.*"}[5m])) > 1
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: More than one request a second is refused with {{ $labels.code }}.
          runbook: docs/runbooks.md#gothilimitsrefusing

      - alert: GothiReplicaSaturated
        expr: rate(process_cpu_seconds_total{job="gothi"}[5m]) > 0.85
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: The replica of {{ $labels.group }} at {{ $labels.instance }} is using its whole core.
          runbook: docs/runbooks.md#gothireplicasaturated

      - alert: GothiBridgeFailing
        expr: max by (step) (avg_over_time(gothi_bridge_failing[10m])) > 0.5
        for: 10m
        labels: { severity: page }
        annotations:
          summary: The bridge keeps failing at its step "{{ $labels.step }}".
          runbook: docs/runbooks.md#gothibridgefailing

      - alert: GothiChainFreezable
        # On the usual terms, the latest challenge leaves three days to answer.
        expr: min by (chain) (gothi_chain_freezable_seconds) < 2 * 86400
        for: 5m
        labels: { severity: page }
        annotations:
          summary: In less than two days anyone can freeze the chain, for good.
          runbook: docs/runbooks.md#gothichainfreezable

      - alert: GothiChainFrozen
        expr: max by (chain) (gothi_chain_frozen) == 1
        labels: { severity: page }
        annotations:
          summary: The chain is frozen.
          runbook: docs/runbooks.md#gothichainfrozen

      - alert: GothiGasLow
        # That is 200,000 gas at the default of GOTHI_CHAIN_MAX_FEE_GWEI.
        expr: min by (chain) (gothi_chain_gas_ether) < 0.1
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: The operator has {{ $value }} ether left for gas.
          runbook: docs/runbooks.md#gothigaslow
