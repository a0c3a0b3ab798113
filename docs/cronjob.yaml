# Diagnoses hourly under least-role.yaml, and pushes the metrics to a Pushgateway. See monitoring.md.
apiVersion: v1
kind: ServiceAccount
metadata: { name: ack-doctor, namespace: ack-system }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: ack-doctor }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: ack-doctor }
subjects: [{ kind: ServiceAccount, name: ack-doctor, namespace: ack-system }]
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: ack-doctor, namespace: ack-system }
spec:
  schedule: '0 * * * *'
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      # A run that hangs would otherwise block every later one.
      activeDeadlineSeconds: 900
      template:
        spec:
          serviceAccountName: ack-doctor
          restartPolicy: Never
          securityContext: { runAsNonRoot: true, runAsUser: 65532, seccompProfile: { type: RuntimeDefault } }
          containers:
            - name: ack-doctor
              image: YOUR_IMAGE
              env:
                # Give each cluster its own instance, or they replace each other's metrics.
                - { name: PUSH_URL, value: 'http://YOUR_PUSHGATEWAY:9091/metrics/job/ack-doctor/instance/YOUR_CLUSTER' }
                - { name: HOME, value: /tmp }
              command:
                - sh
                - -c
                - |
                  metrics=$HOME/metrics
                  kubectl-ack_doctor --output=prometheus "$@" > "$metrics"
                  # Exit codes 1 and 2 come with metrics, unless a flag was wrong. A higher one is a crash.
                  if [ $? -gt 2 ] || [ ! -s "$metrics" ]; then
                    printf '# TYPE ack_doctor_check_complete gauge\nack_doctor_check_complete 0\n' > "$metrics"
                  fi
                  cat "$metrics"
                  # PUT also removes the series that this run lacks. curl's --fail would pass a redirect.
                  status=$(curl -sS --max-time 30 --retry 2 -X PUT --data-binary "@$metrics" \
                    -o "$HOME/reply" -w '%{http_code}' "$PUSH_URL")
                  case $status in
                    2??) ;;
                    *) echo "the push failed: HTTP $status" >&2; cat "$HOME/reply" >&2; exit 1 ;;
                  esac
                - sh
              # Further flags, such as --ignore=CODE or --aws.
              args: []
              resources:
                limits: { memory: 512Mi }
              securityContext:
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: { drop: [ALL] }
              volumeMounts: [{ name: home, mountPath: /tmp }]
          volumes: [{ name: home, emptyDir: {} }]
