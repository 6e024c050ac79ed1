# promtool test rules deploy/monitoring/alerts.test.yml
# Series have one value a minute. Each check lists every alert that is firing at that time.
rule_files: [alerts.yml]

tests:
  - name: 2% of reads are slow
    interval: 1m
    input_series:
      - { series: 'offcut_read_seconds_bucket{le="0.25"}', values: 0+980x30 }
      - { series: 'offcut_read_seconds_bucket{le="0.5"}', values: 0+1000x30 }
      - { series: 'offcut_read_seconds_bucket{le="+Inf"}', values: 0+1000x30 }
      - { series: "offcut_read_seconds_count", values: 0+1000x30 }
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="OffcutReadsSlow"}', value: 1 }]

  - name: 0.5% of reads are slow
    interval: 1m
    input_series:
      - { series: 'offcut_read_seconds_bucket{le="0.25"}', values: 0+995x30 }
      - { series: 'offcut_read_seconds_bucket{le="0.5"}', values: 0+1000x30 }
      - { series: 'offcut_read_seconds_bucket{le="+Inf"}', values: 0+1000x30 }
      - { series: "offcut_read_seconds_count", values: 0+1000x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: []

  - name: a quiet site has a few slow reads
    interval: 1m
    input_series:
      - { series: 'offcut_read_seconds_bucket{le="0.25"}', values: 0+5x30 }
      - { series: 'offcut_read_seconds_bucket{le="0.5"}', values: 0+10x30 }
      - { series: 'offcut_read_seconds_bucket{le="+Inf"}', values: 0+10x30 }
      - { series: "offcut_read_seconds_count", values: 0+10x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: []

  - name: the cache drops what is read again
    interval: 1m
    input_series:
      - { series: 'offcut_cache_reads_total{result="hit"}', values: 0+880x30 }
      - { series: 'offcut_cache_reads_total{result="cold"}', values: 0+0x30 }
      - { series: 'offcut_cache_reads_total{result="evicted"}', values: 0+120x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="OffcutHotHitRateLow"}', value: 1 }]

  - name: most reads are one-offs
    interval: 1m
    input_series:
      - { series: 'offcut_cache_reads_total{result="hit"}', values: 0+920x30 }
      - { series: 'offcut_cache_reads_total{result="cold"}', values: 0+50000x30 }
      - { series: 'offcut_cache_reads_total{result="evicted"}', values: 0+80x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: []

  - name: a quiet site misses
    interval: 1m
    input_series:
      - { series: 'offcut_cache_reads_total{result="hit"}', values: 0+5x30 }
      - { series: 'offcut_cache_reads_total{result="cold"}', values: 0+5x30 }
      - { series: 'offcut_cache_reads_total{result="evicted"}', values: 0+5x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: []

  - name: expiry falls behind
    interval: 1m
    input_series:
      - { series: 'offcut_expiry_lag_seconds{instance="a"}', values: 0+60x30 }
      - { series: 'offcut_expiry_lag_seconds{instance="b"}', values: 0+60x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples: []
      - expr: *firing
        eval_time: 18m
        exp_samples: [{ labels: '{alertname="OffcutExpiryLagging"}', value: 1 }]

  - name: the scan queue grows
    interval: 1m
    input_series:
      - { series: "offcut_scan_queue_depth", values: 0x10 200+50x20 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: []
      - expr: *firing
        eval_time: 21m
        exp_samples: [{ labels: '{alertname="OffcutScanQueueGrowing"}', value: 1 }]

  - name: the scan queue is too long to count
    interval: 1m
    input_series:
      - { series: "offcut_scan_queue_depth", values: 10000x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: [{ labels: '{alertname="OffcutScanQueueGrowing"}', value: 1 }]

  - name: a burst of scans drains
    interval: 1m
    input_series:
      - { series: "offcut_scan_queue_depth", values: 0x5 5000-100x24 }
    promql_expr_test:
      - expr: *firing
        eval_time: 16m
        exp_samples: []
      - expr: *firing
        eval_time: 20m
        exp_samples: []

  - name: a short scan queue wavers upwards
    interval: 1m
    input_series:
      - { series: "offcut_scan_queue_depth", values: 0+2x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 25m
        exp_samples: []

  - name: purges keep failing on one server
    interval: 1m
    input_series:
      - { series: 'offcut_purge_failures_total{instance="a"}', values: 0+2x30 }
      - { series: 'offcut_purge_failures_total{instance="b"}', values: 0x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: [{ labels: '{alertname="OffcutPurgesFailing"}', value: 1 }]

  - name: one purge fails
    interval: 1m
    input_series:
      - { series: "offcut_purge_failures_total", values: 0x4 1x25 }
    promql_expr_test:
      - expr: *firing
        eval_time: 6m
        exp_samples: []
      - expr: *firing
        eval_time: 9m
        exp_samples: []
      - expr: *firing
        eval_time: 11m
        exp_samples: []

  - name: purges fall behind
    interval: 1m
    input_series:
      - { series: "offcut_purge_lag_seconds", values: 0+60x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples: []
      - expr: *firing
        eval_time: 8m
        exp_samples: [{ labels: '{alertname="OffcutPurgesLagging"}', value: 1 }]

  - name: a report turns a day old
    interval: 1m
    input_series:
      - { series: "offcut_report_wait_seconds", values: 85800+60x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: []
      - expr: *firing
        eval_time: 13m
        exp_samples: [{ labels: '{alertname="OffcutReportsWaiting"}', value: 1 }]

  - name: signatures turn three days old
    interval: 1m
    input_series:
      - { series: "offcut_clamav_signature_age_seconds", values: 258600+60x30 }
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: []
      - expr: *firing
        eval_time: 13m
        exp_samples: [{ labels: '{alertname="OffcutSignaturesStale"}', value: 1 }]

  - name: the database fails over, and later stays away
    interval: 1m
    input_series:
      - { series: 'offcut_part_up{part="database"}', values: 1 0 1x5 0x10 }
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
        exp_samples: []
      - expr: *firing
        eval_time: 11m
        exp_samples: [{ labels: '{alertname="OffcutPartUnreachable"}', value: 1 }]

  - name: a server restarts, and later stays down
    interval: 1m
    input_series:
      - { series: 'up{job="offcut", instance="a"}', values: 1 0 1x5 0x10 }
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
        exp_samples: []
      - expr: *firing
        eval_time: 11m
        exp_samples: [{ labels: '{alertname="OffcutServerDown"}', value: 1 }]
