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
      template:
        spec:
          serviceAccountName: ack-doctor
          restartPolicy: Never
          containers:
            - name: ack-doctor
              image: YOUR_IMAGE
              command: [kubectl-ack_doctor, --output=json, --fail-on=error]
              resources:
                limits: { memory: 512Mi }
