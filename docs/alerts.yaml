# Prometheus's rules for the metrics of cronjob.yaml. The times assume that it runs hourly.
groups:
  - name: ack-doctor
    rules:
      # By code and not by object, since only the series of objects can be cut.
      - alert: AckError
        expr: ack_doctor_code_findings{severity="error"} > 0
        labels: { severity: critical }
        annotations:
          summary: 'ACK has {{ $labels.code }} errors: {{ $value }}. kubectl ack-doctor prints the fix.'
      - alert: AckWarning
        expr: ack_doctor_code_findings{severity="warning"} > 0
        for: 150m
        labels: { severity: warning }
        annotations:
          summary: 'ACK has {{ $labels.code }} warnings: {{ $value }}. kubectl ack-doctor prints the fix.'
      # A run that fails ends the alerts above, so this one does not wait.
      - alert: AckDoctorIncomplete
        expr: ack_doctor_check_complete == 0
        labels: { severity: warning }
        annotations:
          summary: ACK was not fully checked. ack_doctor_not_checked and the Job's log say why.
      # A Pushgateway serves the last push for ever, or forgets it on a restart. The range covers both.
      - alert: AckDoctorStopped
        expr: time() - max by (job, instance) (max_over_time(ack_doctor_check_timestamp_seconds[1d])) > 150 * 60
        labels: { severity: warning }
        annotations:
          summary: 'ACK was last checked {{ $value | humanizeDuration }} ago.'
      - alert: AckDoctorAbsent
        expr: absent(ack_doctor_check_timestamp_seconds)
        for: 150m
        labels: { severity: warning }
        annotations:
          summary: No metrics of ack-doctor reach Prometheus.
