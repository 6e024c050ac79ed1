# docs/operating.md says what to do about each. Every server reports the figures of the whole
# site, hence `max`; counts are each server's own, hence `sum`.
groups:
  - name: offcut
    rules:
      - alert: OffcutReadsSlow
        expr: |
          histogram_quantile(0.99, sum by (le) (rate(offcut_read_seconds_bucket[5m]))) > 0.25
          and sum(increase(offcut_read_seconds_count[5m])) >= 300
        for: 5m
        labels: { severity: critical }
        annotations: { summary: Over 1% of uncached reads take more than 250 ms. }

      - alert: OffcutHotHitRateLow
        expr: |
          sum(rate(offcut_cache_reads_total{result="hit"}[5m]))
            / sum(rate(offcut_cache_reads_total{result!="cold"}[5m])) < 0.9
          and sum(increase(offcut_cache_reads_total{result!="cold"}[5m])) >= 300
        for: 10m
        labels: { severity: warning }
        annotations: { summary: The cache answers under 90% of repeated reads. }

      - alert: OffcutExpiryLagging
        expr: max(offcut_expiry_lag_seconds) > 900
        for: 2m
        labels: { severity: warning }
        annotations: { summary: Expired pastes have been stored for over 15 minutes. }

      - alert: OffcutScanQueueGrowing
        expr: |
          max(offcut_scan_queue_depth) > 100
          and max(offcut_scan_queue_depth) > max(offcut_scan_queue_depth offset 5m)
          or max(offcut_scan_queue_depth) >= 10000
        for: 10m
        labels: { severity: warning }
        annotations: { summary: The scan queue has been growing for 10 minutes. }

      - alert: OffcutPurgesFailing
        expr: sum(increase(offcut_purge_failures_total[5m])) > 0
        # Longer than the window, so that one failure is not enough.
        for: 6m
        labels: { severity: critical }
        annotations: { summary: Cache purges keep failing. }

      - alert: OffcutPurgesLagging
        expr: max(offcut_purge_lag_seconds) > 300
        for: 2m
        labels: { severity: critical }
        annotations: { summary: A cache purge has been owed for over 5 minutes. }

      - alert: OffcutReportsWaiting
        expr: max(offcut_report_wait_seconds) > 86400
        for: 2m
        labels: { severity: warning }
        annotations: { summary: A report has waited over a day for a moderator. }

      - alert: OffcutSignaturesStale
        expr: max(offcut_clamav_signature_age_seconds) > 259200
        for: 2m
        labels: { severity: warning }
        annotations: { summary: ClamAV's signatures are missing or over 3 days old. }

      # Without these two, a failure that takes the figures away would silence the rest.
      - alert: OffcutPartUnreachable
        expr: min by (part) (offcut_part_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "A server gets no answer from {{ $labels.part }}." }

      - alert: OffcutServerDown
        expr: up{job="offcut"} == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} cannot be scraped." }
