# For `promtool test rules`, which metrics.test.js runs.
rule_files: [../../docs/alerts.yaml]
evaluation_interval: 5m
tests:
  - name: a healthy cluster, checked hourly, raises nothing
    interval: 5m
    input_series:
      - { series: 'ack_doctor_check_complete{instance="prod"}', values: 1x47 }
      - { series: 'ack_doctor_code_findings{instance="prod",code="crd-ahead",severity="info"}', values: 1x47 }
      - series: ack_doctor_check_timestamp_seconds{instance="prod"}
        values: 0x11 3600x11 7200x11 10800x11
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS[4h])', eval_time: 235m, exp_samples: [] }

  - name: an error fires at once and ends with its series, and a warning must last
    interval: 5m
    input_series:
      - { series: 'ack_doctor_code_findings{code="iam-denied",severity="error"}', values: 3x11 stale }
      - { series: 'ack_doctor_code_findings{code="crd-stale",severity="warning"}', values: 1x47 }
    alert_rule_test:
      - alertname: AckError
        eval_time: 5m
        exp_alerts:
          - exp_labels: { code: iam-denied, severity: critical }
            exp_annotations: { summary: 'ACK has iam-denied errors: 3. kubectl ack-doctor prints the fix.' }
      - { alertname: AckError, eval_time: 65m, exp_alerts: [] }
      - { alertname: AckWarning, eval_time: 2h, exp_alerts: [] }
      - alertname: AckWarning
        eval_time: 3h
        exp_alerts:
          - exp_labels: { code: crd-stale, severity: warning }
            exp_annotations: { summary: 'ACK has crd-stale warnings: 1. kubectl ack-doctor prints the fix.' }

  - name: one of two contexts is not checked
    interval: 5m
    input_series:
      - { series: 'ack_doctor_check_complete{context="east"}', values: 1x2 }
      - { series: 'ack_doctor_check_complete{context="west"}', values: 0x2 }
    alert_rule_test:
      - alertname: AckDoctorIncomplete
        eval_time: 0m
        exp_alerts:
          - exp_labels: { context: west, severity: warning }
            exp_annotations: { summary: ACK was not fully checked. ack_doctor_not_checked and the Job's log say why. }

  - name: a job that stops is seen, whether its last push stays or is lost, but a new Pushgateway pod is not
    interval: 5m
    input_series:
      - { series: 'ack_doctor_check_timestamp_seconds{instance="stays"}', values: 0x47 }
      - { series: 'ack_doctor_check_timestamp_seconds{instance="lost"}', values: 0x3 stale }
      - { series: 'ack_doctor_check_timestamp_seconds{instance="runs",pod="old"}', values: 0x3 stale }
      - { series: 'ack_doctor_check_timestamp_seconds{instance="runs",pod="new"}', values: _x12 3600+300x35 }
    alert_rule_test:
      - { alertname: AckDoctorStopped, eval_time: 2h, exp_alerts: [] }
      - alertname: AckDoctorStopped
        eval_time: 3h
        exp_alerts:
          - exp_labels: { instance: stays, severity: warning }
            exp_annotations: { summary: ACK was last checked 3h 0m 0s ago. }
          - exp_labels: { instance: lost, severity: warning }
            exp_annotations: { summary: ACK was last checked 3h 0m 0s ago. }

  - name: nothing was ever pushed
    interval: 5m
    alert_rule_test:
      - { alertname: AckDoctorAbsent, eval_time: 1h, exp_alerts: [] }
      - alertname: AckDoctorAbsent
        eval_time: 3h
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: No metrics of ack-doctor reach Prometheus. }
