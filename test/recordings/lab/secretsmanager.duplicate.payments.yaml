truth:
  namespace: lab550be8
  name: second
  cause: duplicate
  others:
    - payments
time: '2026-12-31T17:42:53.129Z'
namespace:
  name: lab550be8
controllers:
  - service: secretsmanager
    version: 1.3.0
    args: '--aws-region $(AWS_REGION) --aws-endpoint-url $(AWS_ENDPOINT_URL) --log-level $(ACK_LOG_LEVEL) --resource-tags $(ACK_RESOURCE_TAGS) --watch-namespace $(ACK_WATCH_NAMESPACE) --watch-selectors $(ACK_WATCH_SELECTORS) --reconcile-resources $(RECONCILE_RESOURCES) --deletion-policy $(DELETION_POLICY) --reconcile-default-resync-seconds $(RECONCILE_DEFAULT_RESYNC_SECONDS) --reconcile-default-max-concurrent-syncs $(RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS) --feature-gates $(FEATURE_GATES) --enable-carm=true'
    env:
      AWS_REGION: eu-west-1
      AWS_ENDPOINT_URL: ''
      AWS_IDENTITY_ENDPOINT_URL: ''
      ACK_WATCH_NAMESPACE: ''
      ACK_WATCH_SELECTORS: ''
      RECONCILE_RESOURCES: Secret
      DELETION_POLICY: delete
      LEADER_ELECTION_NAMESPACE: ''
      ACK_LOG_LEVEL: info
      ACK_RESOURCE_TAGS: services.k8s.aws/controller-version=%CONTROLLER_SERVICE%-%CONTROLLER_VERSION%,services.k8s.aws/namespace=%K8S_NAMESPACE%,app.kubernetes.io/managed-by=%MANAGED_BY%,kro.run/kro-version=%KRO_VERSION%
      RECONCILE_DEFAULT_RESYNC_SECONDS: '36000'
      RECONCILE_DEFAULT_MAX_CONCURRENT_SYNCS: '16'
      FEATURE_GATES: IAMRoleSelector=false,ReadOnlyResources=true,ResourceAdoption=true,ServiceLevelCARM=false,TeamLevelCARM=false
    container:
      restartCount: 0
    log: |
      {"level":"info","ts":"2026-12-31T16:32:51.677Z","logger":"ackrt","msg":"created new resource","kind":"Secret","namespace":"lab550be8","name":"payments","account":"123456789012","role":"","region":"eu-west-1","is_adopted":false,"generation":1}
objects:
  - kind: Secret
    apiVersion: v1
    metadata:
      name: token
      namespace: lab550be8
      uid: 303c0b2b-eb90-4724-ab32-27ddf35024c7
      resourceVersion: '14427'
      creationTimestamp: '2026-12-31T16:32:51Z'
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"v1\",\"kind\":\"Secret\",\"metadata\":{\"namespace\":\"lab550be8\",\"name\":\"token\"},\"stringData\":{\"value\":\"invented-token\"}}\n"
      managedFields:
        - {manager: kubectl-client-side-apply, operation: Update, apiVersion: v1, time: '2026-12-31T16:32:51Z', fieldsType: FieldsV1, fieldsV1: {f:data: {.: {}, f:value: {}}, f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:type: {}}}
    data:
      value: aW52ZW50ZWQtdG9rZW4=
    type: Opaque
  - apiVersion: secretsmanager.services.k8s.aws/v1alpha1
    kind: Secret
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"secretsmanager.services.k8s.aws/v1alpha1\",\"kind\":\"Secret\",\"metadata\":{\"name\":\"payments\",\"namespace\":\"lab550be8\"},\"spec\":{\"name\":\"lab550be8/payments\",\"description\":\"Payments\",\"secretString\":{\"namespace\":\"lab550be8\",\"name\":\"token\",\"key\":\"value\"},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T16:32:51Z'
      finalizers:
        - finalizers.secretsmanager.services.k8s.aws/Secret
      generation: 1
      managedFields:
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:finalizers: {.: {}, v:"finalizers.secretsmanager.services.k8s.aws/Secret": {}}}}, manager: controller, operation: Update, time: '2026-12-31T16:32:51Z'}
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}, f:id: {}, f:versionID: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T16:32:51Z'}
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:secretString: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T16:32:51Z'}
      name: payments
      namespace: lab550be8
      resourceVersion: '14473'
      uid: be032193-9f15-41bd-b15f-b9d84609e0ef
    spec:
      description: Payments
      name: lab550be8/payments
      secretString:
        key: value
        name: token
        namespace: lab550be8
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:secretsmanager:eu-west-1:123456789012:secret:lab550be8/payments-RkgKbX
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T16:32:51Z', message: Resource synced successfully, reason: '', status: 'True', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T16:32:51Z', message: Resource synced successfully, reason: '', status: 'True', type: Ready}
      id: arn:aws:secretsmanager:eu-west-1:123456789012:secret:lab550be8/payments-RkgKbX
      versionID: 696a6909-b86d-422c-a913-8dd4215053cc
  - apiVersion: secretsmanager.services.k8s.aws/v1alpha1
    kind: Secret
    metadata:
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: "{\"apiVersion\":\"secretsmanager.services.k8s.aws/v1alpha1\",\"kind\":\"Secret\",\"metadata\":{\"name\":\"second\",\"namespace\":\"lab550be8\"},\"spec\":{\"name\":\"lab550be8/payments\",\"description\":\"Payments\",\"secretString\":{\"namespace\":\"lab550be8\",\"name\":\"token\",\"key\":\"value\"},\"tags\":[{\"key\":\"team\",\"value\":\"shop\"}]}}\n"
      creationTimestamp: '2026-12-31T17:32:53Z'
      generation: 1
      managedFields:
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:status: {.: {}, f:ackResourceMetadata: {.: {}, f:arn: {}, f:ownerAccountID: {}, f:partition: {}, f:region: {}}, f:conditions: {}}}, manager: controller, operation: Update, subresource: status, time: '2026-12-31T17:32:53Z'}
        - {apiVersion: secretsmanager.services.k8s.aws/v1alpha1, fieldsType: FieldsV1, fieldsV1: {f:metadata: {f:annotations: {.: {}, f:kubectl.kubernetes.io/last-applied-configuration: {}}}, f:spec: {.: {}, f:description: {}, f:name: {}, f:secretString: {}, f:tags: {}}}, manager: kubectl-client-side-apply, operation: Update, time: '2026-12-31T17:32:53Z'}
      name: second
      namespace: lab550be8
      resourceVersion: '14620'
      uid: 12434d1a-eb71-4120-82da-08464603f058
    spec:
      description: Payments
      name: lab550be8/payments
      secretString:
        key: value
        name: token
        namespace: lab550be8
      tags:
        - {key: team, value: shop}
    status:
      ackResourceMetadata:
        arn: arn:aws:secretsmanager:eu-west-1:123456789012:secret:lab550be8/payments-RkgKbX
        ownerAccountID: '123456789012'
        partition: aws
        region: eu-west-1
      conditions:
        - {lastTransitionTime: '2026-12-31T17:32:53Z', message: Resource already exists, reason: 'This resource already exists but is not managed by ACK. To bring the resource under ACK management, you should explicitly adopt the resource by enabling the ResourceAdoption feature gate and populating the `services.k8s.aws/adoption-policy` and `services.k8s.aws/adoption-fields` annotations.', status: 'True', type: ACK.Terminal}
        - {lastTransitionTime: '2026-12-31T17:32:53Z', message: Resource not synced, reason: resource is in terminal condition, status: 'False', type: ACK.ResourceSynced}
        - {lastTransitionTime: '2026-12-31T17:32:53Z', message: Resource already exists, reason: ACK.Terminal, status: 'False', type: Ready}
