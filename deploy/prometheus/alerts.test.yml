# promtool test rules deploy/prometheus/alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 30s

tests:
  - name: a group is down when its last replica has gone
    interval: 30s
    input_series:
      - series: gothi_bus_connected{group="gateway", instance="g"}
        values: 1x30
      - series: gothi_bus_connected{group="back", instance="k"}
        values: 1x30
      - series: gothi_bus_connected{group="play", instance="a"}
        values: 1x2 stale
      - series: gothi_bus_connected{group="play", instance="b"}
        values: 1x10 stale _x9 1x9
    alert_rule_test:
      - { alertname: GothiGroupDown, eval_time: 5m }
      - alertname: GothiGroupDown
        eval_time: 8m
        exp_alerts:
          - exp_labels: { group: play, severity: page }
            exp_annotations:
              summary: No replica of play answers.
              runbook: docs/runbooks.md#gothigroupdown
      - { alertname: GothiGroupDown, eval_time: 12m }

  - name: a replica may take minutes to start, but not ten
    interval: 30s
    input_series:
      - series: up{job="gothi", group="play", instance="a"}
        values: 0x30
      - series: up{job="gothi", group="play", instance="b"}
        values: 0x15 1x15
    alert_rule_test:
      - { alertname: GothiReplicaDown, eval_time: 9m }
      - alertname: GothiReplicaDown
        eval_time: 11m
        exp_alerts:
          - exp_labels: { job: gothi, group: play, instance: a, severity: ticket }
            exp_annotations:
              summary: The replica of play at a does not answer.
              runbook: docs/runbooks.md#gothireplicadown

  - name: one restart is an upgrade, and three are a fault
    interval: 30s
    input_series:
      - series: process_start_time_seconds{job="gothi", group="play", instance="a"}
        values: 1x3 2x3 3x3 4x50
      - series: process_start_time_seconds{job="gothi", group="play", instance="b"}
        values: 1x3 2x60
    alert_rule_test:
      - { alertname: GothiReplicaRestarting, eval_time: 5m }
      - alertname: GothiReplicaRestarting
        eval_time: 7m
        exp_alerts:
          - exp_labels: { job: gothi, group: play, instance: a, severity: ticket }
            exp_annotations:
              summary: The replica of play at a keeps restarting.
              runbook: docs/runbooks.md#gothireplicarestarting
      - { alertname: GothiReplicaRestarting, eval_time: 25m }

  - name: a move to another node is no alarm
    interval: 30s
    input_series:
      - series: gothi_bus_connected{job="gothi", group="play", instance="a"}
        values: 1 0 1 1 0x10
      - series: gothi_bus_connected{job="gothi", group="play", instance="b"}
        values: 1x14
    alert_rule_test:
      - { alertname: GothiOffTheBus, eval_time: 30s }
      - alertname: GothiOffTheBus
        eval_time: 4m
        exp_alerts:
          - exp_labels: { job: gothi, group: play, instance: a, severity: page }
            exp_annotations:
              summary: The replica of play at a cannot reach NATS.
              runbook: docs/runbooks.md#gothioffthebus

  - name: a node may restart, but not stay away
    interval: 30s
    input_series:
      - series: gothi_log_copies_missing{instance="a"}
        values: 1x4 0x4 1x20
      - series: gothi_log_copies_missing{instance="b"}
        values: 1x30
    alert_rule_test:
      - { alertname: GothiLogCopyMissing, eval_time: 6m }
      - alertname: GothiLogCopyMissing
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: A NATS node is down or behind. If another fails, play stops.
              runbook: docs/runbooks.md#gothilogcopymissing

  - name: a shard that is mostly unplayable is caught
    interval: 30s
    input_series:
      - series: gothi_playable{stream="GOTHI_GAME_0"}
        values: 1 1 1 0 1 1 1 1 0 0 0 0 1 0 0 0 0 1x10
      - series: gothi_playable{stream="GOTHI_GAME_1"}
        values: 1x27
    alert_rule_test:
      - { alertname: GothiShardUnplayable, eval_time: 3m }
      - alertname: GothiShardUnplayable
        eval_time: 7m
        exp_alerts:
          - exp_labels: { stream: GOTHI_GAME_0, severity: page }
            exp_annotations:
              summary: Players on GOTHI_GAME_0 cannot play, and their clocks stand still.
              runbook: docs/runbooks.md#gothishardunplayable
      - { alertname: GothiShardUnplayable, eval_time: 12m }

  - name: a shard may change hands, but not be dropped
    interval: 30s
    input_series:
      - series: gothi_lag_events{handler="clock", stream="GOTHI_GAME_0", instance="a"}
        values: 0x3 stale
      - series: gothi_lag_events{handler="clock", stream="GOTHI_GAME_0", instance="b"}
        values: _x5 0x9 stale
    alert_rule_test:
      - { alertname: GothiStreamUnowned, eval_time: 7m }
      - alertname: GothiStreamUnowned
        eval_time: 11m
        exp_alerts:
          - exp_labels: { handler: clock, stream: GOTHI_GAME_0, severity: page }
            exp_annotations:
              summary: No process runs clock on GOTHI_GAME_0.
              runbook: docs/runbooks.md#gothistreamunowned

  - name: a burst passes, and a backlog does not
    interval: 30s
    input_series:
      - series: gothi_lag_seconds{handler="reporter", stream="GOTHI_GAME_0"}
        values: 0 30 55 0 0 40x10
      - series: gothi_lag_seconds{handler="clock", stream="GOTHI_GAME_0"}
        values: 1x15
    alert_rule_test:
      - { alertname: GothiLagging, eval_time: 1m }
      - alertname: GothiLagging
        eval_time: 6m
        exp_alerts:
          - exp_labels: { handler: reporter, severity: page }
            exp_annotations:
              summary: reporter is 40s behind the log.
              runbook: docs/runbooks.md#gothilagging

  - name: a restart of the database passes, and its loss does not
    interval: 30s
    input_series:
      - series: gothi_owner_restarts_total{handler="clock"}
        values: 0 20 40x12 40+20x20
    alert_rule_test:
      - { alertname: GothiHandlerRestarting, eval_time: 6m }
      - alertname: GothiHandlerRestarting
        eval_time: 14m
        exp_alerts:
          - exp_labels: { handler: clock, severity: page }
            exp_annotations:
              summary: clock keeps losing the database or the log.
              runbook: docs/runbooks.md#gothihandlerrestarting

  - name: parked games are counted over the replicas until they are resumed
    interval: 30s
    input_series:
      - series: gothi_parked_games{handler="reporter", instance="a"}
        values: 0x3 1x6 0x5
      - series: gothi_parked_games{handler="reporter", instance="b"}
        values: 0x3 2x6 0x5
    alert_rule_test:
      - { alertname: GothiGamesParked, eval_time: 1m }
      - alertname: GothiGamesParked
        eval_time: 4m
        exp_alerts:
          - exp_labels: { handler: reporter, severity: page }
            exp_annotations:
              summary: "reporter has parked games: 3."
              runbook: docs/runbooks.md#gothigamesparked
      - { alertname: GothiGamesParked, eval_time: 7m }

  - name: a tenth of the ticks turn late
    interval: 30s
    input_series:
      - series: gothi_deadline_lateness_seconds_bucket{le="1.0"}
        values: 0+100x30 3090+90x40
      - series: gothi_deadline_lateness_seconds_bucket{le="30.0"}
        values: 0+100x71
      - series: gothi_deadline_lateness_seconds_bucket{le="+Inf"}
        values: 0+100x71
    alert_rule_test:
      - { alertname: GothiDeadlinesLate, eval_time: 15m }
      - alertname: GothiDeadlinesLate
        eval_time: 32m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: Phases end more than 5 s after their deadlines.
              runbook: docs/runbooks.md#gothideadlineslate

  - name: a tenth of the appends turn slow
    interval: 30s
    input_series:
      - series: gothi_append_seconds_bucket{le="0.1"}
        values: 0+100x30 3090+90x40
      - series: gothi_append_seconds_bucket{le="1.0"}
        values: 0+100x71
      - series: gothi_append_seconds_bucket{le="+Inf"}
        values: 0+100x71
    alert_rule_test:
      - { alertname: GothiAppendsSlow, eval_time: 15m }
      - alertname: GothiAppendsSlow
        eval_time: 32m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: The log takes more than half a second to store an event.
              runbook: docs/runbooks.md#gothiappendsslow

  - name: quick probes do not hide slow answers
    interval: 30s
    input_series:
      - series: gothi_http_seconds_bucket{route="get_game", le="0.1"}
        values: 0+100x30 3090+90x40
      - series: gothi_http_seconds_bucket{route="get_game", le="2.5"}
        values: 0+100x71
      - series: gothi_http_seconds_bucket{route="get_game", le="+Inf"}
        values: 0+100x71
      - series: gothi_http_seconds_bucket{route="get_health", le="0.1"}
        values: 0+9000x71
      - series: gothi_http_seconds_bucket{route="get_health", le="2.5"}
        values: 0+9000x71
      - series: gothi_http_seconds_bucket{route="get_health", le="+Inf"}
        values: 0+9000x71
    alert_rule_test:
      - { alertname: GothiAnswersSlow, eval_time: 15m }
      - alertname: GothiAnswersSlow
        eval_time: 32m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: More than one request in a hundred waits over a second.
              runbook: docs/runbooks.md#gothianswersslow

  - name: neither a refusal nor an unready probe is a failure
    interval: 30s
    input_series:
      - series: gothi_http_requests_total{route="get_game", status="200"}
        values: 0+50x40
      - series: gothi_http_requests_total{route="get_game", status="404"}
        values: 0+40x40
      - series: gothi_http_requests_total{route="get_readiness", status="503"}
        values: 0+15x40
      - series: gothi_http_requests_total{route="get_game", status="503"}
        values: 0x20 10+10x19
    alert_rule_test:
      - { alertname: GothiRequestsFailing, eval_time: 9m }
      - alertname: GothiRequestsFailing
        eval_time: 18m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: 10% of requests fail.
              runbook: docs/runbooks.md#gothirequestsfailing

  - name: only the refusals of limits count
    interval: 30s
    input_series:
      - series: gothi_refusals_total{code="too_many_accounts"}
        values: 0+60x40
      - series: gothi_refusals_total{code="phase_over"}
        values: 0+60x40
    alert_rule_test:
      - { alertname: GothiLimitsRefusing, eval_time: 10m }
      - alertname: GothiLimitsRefusing
        eval_time: 20m
        exp_alerts:
          - exp_labels: { code: too_many_accounts, severity: ticket }
            exp_annotations:
              summary: More than one request a second is refused with too_many_accounts.
              runbook: docs/runbooks.md#gothilimitsrefusing

  - name: a whole core for a quarter of an hour
    interval: 30s
    input_series:
      - series: process_cpu_seconds_total{job="gothi", group="play", instance="a"}
        values: 0+29x50
      - series: process_cpu_seconds_total{job="gothi", group="play", instance="b"}
        values: 0+15x50
    alert_rule_test:
      - { alertname: GothiReplicaSaturated, eval_time: 10m }
      - alertname: GothiReplicaSaturated
        eval_time: 22m
        exp_alerts:
          - exp_labels: { job: gothi, group: play, instance: a, severity: ticket }
            exp_annotations:
              summary: The replica of play at a is using its whole core.
              runbook: docs/runbooks.md#gothireplicasaturated

  - name: a step of the bridge that fails for long, and not one that fails for a while
    interval: 1m
    input_series:
      - series: gothi_bridge_failing{step="node"}
        values: 0x10 1x3 0x25
      - series: gothi_bridge_failing{step="contract"}
        values: 0x10 1x29
    alert_rule_test:
      - { alertname: GothiBridgeFailing, eval_time: 22m }
      - alertname: GothiBridgeFailing
        eval_time: 30m
        exp_alerts:
          - exp_labels: { step: contract, severity: page }
            exp_annotations:
              summary: The bridge keeps failing at its step "contract".
              runbook: docs/runbooks.md#gothibridgefailing

  - name: the gas runs out, a challenge is left unanswered, and the chain is frozen
    interval: 1m
    input_series:
      - series: gothi_chain_gas_ether{chain="1"}
        values: 0.5x10 0.02x30
      - series: gothi_chain_freezable_seconds{chain="1"}
        values: +Inf +Inf +Inf 259200x16 170000x10 +Inf
      - series: gothi_chain_frozen{chain="1"}
        values: 0x30 1x10
    alert_rule_test:
      - { alertname: GothiGasLow, eval_time: 12m }
      - alertname: GothiGasLow
        eval_time: 18m
        exp_alerts:
          - exp_labels: { chain: "1", severity: ticket }
            exp_annotations:
              summary: The operator has 0.02 ether left for gas.
              runbook: docs/runbooks.md#gothigaslow
      - { alertname: GothiChainFreezable, eval_time: 19m }
      - alertname: GothiChainFreezable
        eval_time: 28m
        exp_alerts:
          - exp_labels: { chain: "1", severity: page }
            exp_annotations:
              summary: In less than two days anyone can freeze the chain, for good.
              runbook: docs/runbooks.md#gothichainfreezable
      - { alertname: GothiChainFrozen, eval_time: 30m }
      - alertname: GothiChainFrozen
        eval_time: 32m
        exp_alerts:
          - exp_labels: { chain: "1", severity: page }
            exp_annotations:
              summary: The chain is frozen.
              runbook: docs/runbooks.md#gothichainfrozen
