import { chart, crd, yamlOf } from '../support/builders.js';
import { testRandomInstalls } from '../support/random-installs.js';

const TEMPLATES = {
  'templates/deployment.yaml': `apiVersion: apps/v1
kind: Deployment
metadata:
  name: depot
  labels: {helm.sh/chart: "depot-chart-{{ .Chart.Version }}"}
spec:
  replicas: 1
  selector: {matchLabels: {app: depot}}
  template:
    metadata: {labels: {app: depot}}
    spec:
      serviceAccountName: ack-depot-controller
      tolerations: {{ toJson .Values.deployment.tolerations }}
      containers:
      - name: controller
        image: registry.example/aws-controllers-k8s/depot-controller:{{ .Values.image.tag }}
        args: [--deletion-policy, $(DELETION_POLICY)]
        resources: {{ toJson .Values.resources }}
        env:
        - name: AWS_REGION
          value: {{ .Values.aws.region }}
        - name: DELETION_POLICY
          value: {{ .Values.deletionPolicy }}
        - name: ACK_LOG_LEVEL
          value: {{ .Values.log.level }}
`,
  'templates/access.yaml': `apiVersion: v1
kind: ServiceAccount
metadata:
  name: ack-depot-controller
  annotations: {{ toJson .Values.serviceAccount.annotations }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: depot}
rules: [{apiGroups: [depot.services.k8s.aws, ''], resources: ['*'], verbs: ['*']}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: depot}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: depot}
subjects: [{kind: ServiceAccount, name: ack-depot-controller, namespace: ack-system}]
`,
};

function depotChart(version) {
  const values = {
    image: { tag: version },
    aws: { region: '' },
    deletionPolicy: 'delete',
    log: { level: 'info' },
    deployment: { tolerations: [] },
    resources: { limits: { memory: '128Mi' } },
    serviceAccount: { annotations: {} },
  };
  return chart({ name: 'depot-chart', version, crds: [crd()], files: { ...TEMPLATES, 'values.yaml': yamlOf(values) } });
}

testRandomInstalls('a chart from a registry', {
  chartAt: depotChart,
  from: '1.0.0',
  to: '1.1.0',
  forked: '0.9.0',
  published: ['1.0.0', '1.1.0'],
  variant: 0,
});
