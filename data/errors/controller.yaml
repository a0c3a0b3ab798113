# What the errors mean that do not come from AWS: those of ACK's runtime, of Kubernetes and of the network.
# They are tried before aws.yaml, and only on an error with no AWS code. README.md has the fields.

# ACK's runtime

- id: update-not-implemented
  message:
    - '/(?:^|: )not implemented$/i'
    - /\bupdates? (?:\w{1,20} ){0,3}(?:is |are )?not (?:yet )?(?:supported|implemented)/i
  nature: spec
  editsSpec: true
  stage: objects
  summary: The spec differs from AWS, and this version of {controller} cannot update this kind.
  step: >-
    Put {path|the field in the log's "desired resource state has changed" line} back as AWS has it. The change itself
    needs a second object, or a release that can update this kind.
  needs: log
  examples:
    - not implemented

- id: secret-not-opaque
  message: /only opaque secrets can be used/
  stage: objects
  summary: The spec refers to a Secret whose type is not Opaque, and the controller reads no other.
  step: Copy the value into a Secret of type Opaque, and refer to that.
  examples:
    - only opaque secrets can be used

- id: drift-paths-malformed
  message: /ignore-field-drift annotation contains malformed paths/
  stage: objects
  summary: The ignore-field-drift annotation has a malformed path, so the controller neither creates nor updates the resource.
  step: Write each path as names joined by dots, with no index or wildcard, and put commas between paths, as in spec.tags,spec.description.
  examples:
    - ignore-field-drift annotation contains malformed paths [spec.tags[0]]; fix the annotation before reconciliation can proceed

- id: several-role-selectors
  message: /matching IAMRoleSelectors found/
  stage: objects
  summary: More than one IAMRoleSelector matches the object, so the controller picks no role and leaves it alone.
  step: >-
    Narrow the selectors' namespaceSelector or resourceTypeSelector until one matches. Keep the one whose role is in
    the account that holds the resource.
  examples:
    - multiple (2) matching IAMRoleSelectors found

- id: role-arn-malformed
  message: /parsing role ARN /
  stage: controller
  summary: The role that the namespace's account or team maps to is not an ARN.
  step: >-
    In the ConfigMap ack-role-account-map or ack-role-team-map, in the controller's namespace, write the value as
    arn:aws:iam::ACCOUNT:role/NAME.
  examples:
    - 'parsing role ARN "deployer": arn: invalid prefix'

- id: export-path
  message: /path does not exist in this object|unable to parse path|unable to execute query/
  about: [FieldExport, no-object]
  stage: objects
  summary: The FieldExport's path gives no value in its source object.
  step: >-
    Write spec.from.path as a jq path to one value that the source has, with a leading dot, such as
    .status.ackResourceMetadata.arn.
  examples:
    - text: path does not exist in this object
      about: FieldExport

- id: export-target
  message: /unable to get existing (?:configmap|secret)/
  stage: objects
  summary: The FieldExport cannot read the ConfigMap or Secret that it should write to. It never creates one.
  step: >-
    Create the ConfigMap or Secret that spec.to names, empty, in that namespace. If it is there, let the controller
    get and patch it.
  examples:
    - text: 'unable to get existing configmap: configmaps "out" not found'
      about: FieldExport

- id: export-source
  message: /\.services\.k8s\.aws "[^"]{1,253}" not found|^resource not found$/
  about: [FieldExport]
  stage: objects
  summary: The FieldExport's source object does not exist.
  step: Correct spec.from.resource. The source must be in the FieldExport's own namespace.
  examples:
    - text: crates.depot.services.k8s.aws "tools" not found
      about: FieldExport

- id: adoption-not-found
  message: /^resource not found$/
  about: [AdoptedResource]
  stage: objects
  summary: AWS has no resource with the identifiers in spec.aws, in the account and region that the controller uses.
  step: >-
    Check spec.aws: some kinds take an id and not a name, or need arn or additionalKeys. For another region,
    annotate the AdoptedResource with services.k8s.aws/region.
  examples:
    - text: resource not found
      about: AdoptedResource

- id: adoption-identifier
  message: /expected name identifier, found nil/
  stage: objects
  summary: This kind is adopted by its name or id, and the AdoptedResource gives none.
  step: Set spec.aws.nameOrID. An ARN does not do for this kind.
  examples:
    - text: expected name identifier, found nil
      about: AdoptedResource

- id: not-adoptable
  message: /resource not adoptable/
  stage: chart
  summary: This version of {controller} cannot adopt this kind.
  step: Manage the resource outside ACK, until you run a release that can adopt this kind.
  ifExternal: Manage the resource outside ACK.
  examples:
    - text: resource not adoptable
      about: AdoptedResource

- id: adoption-kind-unknown
  message: /resource manager factory not found/
  about: [AdoptedResource]
  stage: objects
  summary: spec.kubernetes.kind is not a kind that this version of the controller manages.
  step: Write the kind as `kubectl api-resources` shows it, in the same letter case. A newer kind needs an upgrade.
  examples:
    - text: resource manager factory not found
      about: AdoptedResource

- id: unread-after-create
  message: /ReadOne call failed after a Create/
  nature: transient
  stage: retry
  summary: AWS created the resource, and then did not show it to the controller.
  step: >-
    If it lasts, look in AWS for the resource, and for duplicates of it, before you change or recreate the object.
  examples:
    - ReadOne call failed after a Create operation

# The controller's writes to Kubernetes

- id: webhook-refuses
  message: /admission webhook "[^"]{1,253}" denied|ValidatingAdmissionPolicy '[^']{1,253}'/
  name: /(?:admission webhook "|ValidatingAdmissionPolicy ')([\w.-]{1,253})["']/
  stage: access
  summary: An admission policy of the cluster refuses the write.
  step: >-
    Make the object meet {name|that policy}, or have its owner exempt the controller's service account, which must
    write finalizers, spec and status.
  examples:
    - 'admission webhook "policy.example" denied the request: no owner label'

- id: webhook-down
  message: /failed calling webhook|conversion webhook for .{1,200} failed/
  name: /failed calling webhook "([\w.-]{1,253})"/
  stage: access
  summary: A webhook of the cluster does not answer, so the write fails.
  step: Bring back the service behind {name|the webhook}, or remove its configuration if it was left over.
  examples:
    - 'Internal error occurred: failed calling webhook "policy.example": no endpoints available'

- id: object-too-large
  message:
    - /request is too large/i
    - /Request entity too large/i
    - '/annotations: Too long/i'
    - /larger than max \(/i
  stage: objects
  summary: The object is too large for Kubernetes to store.
  step: >-
    Apply with --server-side (in Argo CD, ServerSideApply=true) if the annotations are too long. Otherwise move large
    content, such as inline code, out of the spec.
  examples:
    - 'etcdserver: request is too large'

- id: write-lacks-field
  message: '/\.services\.k8s\.aws "[^"]{1,253}" is invalid: \[?spec\.[\w.]{1,200}: Required value/'
  about: [object]
  editsSpec: true
  name: '/is invalid: \[?(spec\.[\w.]{1,200}): /'
  stage: objects
  summary: >-
    The controller writes the spec back without {name|a field}, which the CRD requires, so Kubernetes refuses it.
  step: Set {name|that field} to the value that AWS has. If {controller} still drops it, only another release can help.
  examples:
    - 'Crate.depot.services.k8s.aws "a" is invalid: spec.zone: Required value'

- id: status-lacks-field
  message: '/\.services\.k8s\.aws "[^"]{1,253}" is invalid: \[?status\.[\w.]{1,200}: Required value/'
  about: [object]
  name: '/is invalid: \[?(status\.[\w.]{1,200}): /'
  stage: crds
  summary: >-
    The status lacks {name|a field}, which the CRD requires, so Kubernetes refuses the controller's writes. Either an
    older release wrote it, or the CRD is not the running version's.
  step: >-
    Check with `kubectl ack-doctor crds` that the CRD fits {controller}. If it does, add {name|the field} with AWS's
    value, by `kubectl patch --subresource=status`. Do not recreate the object: its AWS resource may exist.
  ifExternal: >-
    Add {name|the field} with AWS's value, by `kubectl patch --subresource=status`. Do not recreate the object: its
    AWS resource may exist.
  examples:
    - 'Crate.depot.services.k8s.aws "a" is invalid: status.ackResourceMetadata.region: Required value'

- id: write-refused
  message: '/\.services\.k8s\.aws "[^"]{1,253}" is invalid: /'
  about: [object]
  name: '/is invalid: \[?((?:spec|status)\.[\w.[\]]{1,200}): /'
  stage: crds
  summary: The CRD's validation refuses what the controller writes back, so what it did in AWS may go unrecorded.
  step: >-
    Check with `kubectl ack-doctor crds` that the CRD fits {controller}. If it does, write {name|the refused field}
    exactly as AWS reports it, or upgrade. Do not recreate the object: its AWS resource may exist.
  ifExternal: >-
    Write {name|the refused field} exactly as AWS reports it. Do not recreate the object: its AWS resource may exist.
  examples:
    - 'Crate.depot.services.k8s.aws "a" is invalid: spec.zone: Invalid value: "string": Value is immutable once set'

- id: namespace-terminating
  message: /because it is being terminated/
  stage: objects
  summary: The namespace is being deleted, so nothing can be created in it.
  step: Let the namespace's deletion end, or use another namespace.
  examples:
    - unable to create new content in namespace shop because it is being terminated

# Start-up

- id: wrong-architecture
  message: /exec format error/
  stage: controller
  summary: The image is built for another processor than the node's.
  step: >-
    In the chart values of {controller}, set deployment.nodeSelector to a kubernetes.io/arch that the image has. If
    the image is mirrored, copy all of its platforms.
  examples:
    - text: 'exec ./bin/controller: exec format error'
      about: no-object

- id: port-in-use
  message: '/bind: address already in use/'
  stage: controller
  summary: A port that the controller listens on is taken, as happens when controllers share the network of a node.
  step: >-
    In the chart values of {controller}, turn deployment.hostNetwork off, or choose a free deployment.containerPort.
  examples:
    - text: 'listen tcp 0.0.0.0:8080: bind: address already in use'
      about: no-object

- id: webhook-certificate
  message: /serving-certs\/tls\.(?:crt|key)/
  name: /(\/[\w./-]{0,200}serving-certs)\/tls/
  stage: controller
  summary: The controller's webhook server is on, and has no certificate.
  step: Take --enable-webhook-server out of its arguments, or mount a certificate at {name|its serving-certs folder}.
  examples:
    - text: 'open /tmp/k8s-webhook-server/serving-certs/tls.crt: no such file or directory'
      about: no-object

- id: token-unreadable
  message:
    - /(?:eks\.amazonaws\.com\/serviceaccount|pod-identity-token)[^ ]{0,80} (?:permission denied|no such file)/
  stage: controller
  summary: The controller cannot read the token file that proves its identity to AWS.
  step: >-
    Give the pod a securityContext.fsGroup, and remove any AWS_WEB_IDENTITY_TOKEN_FILE that was set by hand: EKS
    mounts the token and sets it.
  examples:
    - text: 'open /var/run/secrets/eks.amazonaws.com/serviceaccount/token: permission denied'
      about: no-object

- id: leader-election-namespace
  message: /unable to find leader election namespace|namespaces "[^"]{1,63}" not found/
  requires: /leader election/i
  stage: controller
  summary: Leader election has no namespace for its Lease.
  step: Set leaderElection.namespace, in the chart values of {controller}, to a namespace that exists.
  examples:
    - text: 'unable to find leader election namespace: not running in-cluster'
      about: no-object

# The network

- id: untrusted-certificate
  message: '/x509: /'
  stage: controller
  summary: The controller does not trust the certificate of {host|the endpoint}, as behind a proxy that inspects TLS.
  step: >-
    Mount the right CA in {controller} and point AWS_CA_BUNDLE at it, with the chart's deployment.extraVolumes,
    extraVolumeMounts and extraEnvVars; or correct aws.endpoint_url.
  examples:
    - >-
      operation error Depot: GetCrate, request send failed, Post "https://depot.eu-west-1.amazonaws.com/": tls:
      failed to verify certificate: x509: certificate signed by unknown authority

- id: proxy
  message: /proxyconnect |Proxy Authentication Required/
  stage: controller
  summary: The controller cannot get through its HTTP proxy.
  step: >-
    Check HTTPS_PROXY in the deployment.extraEnvVars of {controller}. NO_PROXY must hold the API server's address,
    and the Pod Identity agent's if it is used.
  examples:
    - >-
      operation error Depot: GetCrate, request send failed, Post "https://depot.eu-west-1.amazonaws.com/":
      proxyconnect tcp: dial tcp 192.0.2.1:3128: connection refused

- id: unknown-host
  message:
    - /no such host/
    - /could not resolve endpoint/
    - /failed to resolve service endpoint/
    - /Invalid region/
    - /unsupported protocol scheme/
  stage: controller
  summary: >-
    The name {host|of the endpoint} does not resolve: the region or endpoint is wrong, or the service is not offered
    there.
  step: >-
    Check aws.region and aws.endpoint_url in the chart values of {controller}, and the region annotations of the
    object and its namespace. In a private cluster, check the VPC endpoint's private DNS.
  examples:
    - >-
      operation error Depot: GetCrate, request send failed, Post "https://depot.eu-west-1.amazonaws.com/": dial tcp:
      lookup depot.eu-west-1.amazonaws.com on 10.0.0.10:53: no such host

- id: dns-down
  message:
    - '/\blookup [^ ]{1,253}(?: on [^ ]{1,60})?: .{0,120}(?:timeout|server misbehaving|connection refused)/'
  nature: transient
  stage: controller
  summary: The controller's DNS queries get no answer.
  step: Check that CoreDNS runs, and that no NetworkPolicy or security group keeps the controller's pod from port 53.
  examples:
    - >-
      operation error Depot: GetCrate, request send failed, Post "https://depot.eu-west-1.amazonaws.com/": dial tcp:
      lookup depot.eu-west-1.amazonaws.com on 10.0.0.10:53: server misbehaving

- id: api-server-unreachable
  message: &network-failure
    - /dial tcp/
    - /i\/o timeout/
    - /connection (?:refused|reset)/
    - /TLS handshake timeout/
    - /no route to host/
    - /network is unreachable/
    - /Client\.Timeout/
    - /send request failed/
    - /request send failed/
    - '/(?:Get|Post|Put) "https?:[^"]{1,500}": (?:context deadline exceeded|EOF)/'
  requires: /https:\/\/[^/ ]{1,253}\/(?:apis?|version)\b/
  unless: /operation error |when calling the /
  nature: transient
  stage: controller
  summary: The controller cannot reach Kubernetes' API server.
  step: >-
    Check that no NetworkPolicy, security group or service-mesh sidecar keeps the pod from the API server, and that
    any NO_PROXY holds its address.
  examples:
    - 'Get "https://10.0.0.1:443/apis": dial tcp 10.0.0.1:443: i/o timeout'

- id: aws-unreachable
  message: *network-failure
  requires: /operation error |when calling the |amazonaws\.com|RequestError/
  nature: transient
  stage: aws
  summary: The controller cannot reach {host|AWS} over the network. No IAM permission changes that.
  step: >-
    Give the pod a way to {host|the service and to STS} on port 443: a NAT gateway, a proxy, or a VPC endpoint whose
    security group admits it. Check NetworkPolicies too.
  examples:
    - >-
      operation error Depot: GetCrate, request send failed, Post "https://depot.eu-west-1.amazonaws.com/": dial tcp
      192.0.2.1:443: i/o timeout

# What a failing controller logs last, whatever made it fail

- id: leadership-lost
  message: /leader election lost|failed to renew lease/i
  about: [no-object]
  nature: consequence
  stage: controller
  summary: The controller could not renew its leader Lease in time, and exits when that happens.
  step: >-
    Raise resources.limits.cpu in the chart values of {controller} if it is throttled, and check that the API server
    answers promptly.
  examples:
    - text: leader election lost
      about: no-object

- id: cache-sync-timeout
  message: /timed out waiting for cache to be synced|failed to wait for \w{1,80} caches to sync/
  about: [no-object]
  nature: consequence
  stage: inspect
  needs: settings
  summary: The controller could not list a kind that it watches within two minutes of its start.
  step: >-
    Look in the log before this line for a missing CRD (`kubectl ack-doctor crds`), a missing permission (`kubectl
    ack-doctor rbac`), or an object that it cannot decode. With very many objects, raise resources.limits or narrow
    watchNamespace.
  examples:
    - text: 'failed to wait for crate caches to sync: timed out waiting for cache to be synced'
      about: no-object
