- id: unowned-resource-deleted
  says: >-
    Deleting an object that never owned its AWS resource deletes that too, if another finalizer, such as foreground
    deletion's, holds it.
  fixedIn: 0.41.0
  fixedBy: '6059412'
  issue: 2102
  harm: deletes
  signs:
    - error: 'already exists but is not managed by ACK'
      example: 'This resource already exists but is not managed by ACK.'
      object: [deleting]
      strength: proven
    - object: [deleting, unowned, terminal]
      strength: likely
    - error: '^Resource already exists$'
      example: 'Resource already exists'
      object: [unowned]
      strength: likely

- id: finalizer-dropped-after-partial-create
  says: 'When a call that follows a successful create fails, the controller drops its finalizer, then finds the resource that it made and stops with "Resource already exists".'
  workaround: Mend the call that failed.
  brokenIn: 0.49.0
  brokenBy: '7ec3ad0'
  issue: 2849
  harm: orphans
  signs:
    - error: 'operation error [\w -]{2,40}: (Put|Attach|Authorize|Revoke|Associate|Tag|Modify|Update|Set|Enable|Create)[A-Z]'
      example: 'operation error S3: PutBucketPolicy, https response error StatusCode: 400'
      object: [unowned]
      fields:
        'status.conditions[].message': ['Resource already exists']

- id: status-lost-on-conflict
  says: >-
    If the object is edited during its creation, the write of the new AWS id fails and is not retried, so the resource
    is created again or clashes with itself.
  fixedIn: 0.53.0
  fixedBy: '2e7b0a6'
  issue: 2267
  harm: orphans
  signs:
    - error: 'the object has been modified; please apply'
      example: 'Operation cannot be fulfilled on widgets "a": the object has been modified; please apply your changes to the latest version and try again'
      object: [created-twice]
      strength: proven
    - error: 'the object has been modified; please apply'
      example: 'Operation cannot be fulfilled on widgets "a": the object has been modified; please apply your changes to the latest version and try again'
      fields:
        'status.conditions[].message': {like: 'AlreadyExists|NameExists|\.Duplicate|\.Conflict', example: 'EntityAlreadyExists: A policy called reader already exists.'}
    - error: 'the object has been modified; please apply'
      example: 'Operation cannot be fulfilled on widgets "a": the object has been modified; please apply your changes to the latest version and try again'
      object: [no-status]

- id: status-lost-on-shutdown
  says: 'A controller that is stopped in the middle of a create never records the new AWS id, so after the restart it creates a duplicate or clashes with its own resource.'
  fixedIn: 0.49.0
  fixedBy: '4d837e7'
  issue: 2497
  harm: orphans
  signs:
    - error: 'context canceled'
      example: 'context canceled'
      object: [created-twice]
    - error: 'context canceled'
      example: 'context canceled'
      fields:
        'status.conditions[].message': {like: 'AlreadyExists|NameExists|\.Duplicate|\.Conflict', example: 'EntityAlreadyExists: A policy called reader already exists.'}

- id: stale-cache-creates-twice
  says: 'The controller reads the object from a cache that can lag behind its own status write, and so creates the AWS resource a second time.'
  fixedIn: 0.13.1
  fixedBy: '24e0b8d'
  issue: 894
  harm: orphans
  signs:
    - object: [created-twice]

- id: read-after-create-not-retried
  says: 'When AWS does not list a new resource at once, the read that follows the create fails with "resource not found", and the controller may create it again.'
  fixedIn: 0.18.4
  fixedBy: '360e72a'
  brokenIn: 0.9.2
  brokenBy: '9a99433'
  harm: orphans
  signs:
    - error: '^resource not found$'
      example: 'resource not found'
      object: [created-twice]

- id: selector-ignores-namespace-annotations
  says: 'With the IAMRoleSelector gate on, the default region, endpoint and deletion policy annotated on a namespace are ignored, so a namespace-wide retain does not protect anything.'
  workaround: 'Copy the namespace''s deletion policy to each object, as the annotation services.k8s.aws/deletion-policy. Set services.k8s.aws/region only to the region in the object''s status.ackResourceMetadata.'
  fixedIn: 0.54.0
  fixedBy: '10474d5'
  brokenIn: 0.53.0
  brokenBy: '46340f7'
  harm: deletes
  signs:
    - error: 'Resource already exists in region'
      example: 'Resource already exists in region eu-west-1, but the desired state specifies region .'

- id: failed-create-drops-result
  says: 'When a create or late initialisation ends in an error or a wait, the controller throws away what AWS returned, so a new id can be lost and the resource created again.'
  fixedIn: 0.56.0
  fixedBy: '3c5edeb'
  brokenIn: 0.55.0
  brokenBy: '79724c6'
  harm: orphans
  signs:
    - object: [created-twice]

- id: adoption-blocked-by-failed-create
  says: 'A failed create leaves the finalizer on the object, so an adoption annotation added afterwards is ignored and the create keeps failing because the resource exists.'
  fixedIn: 0.49.0
  fixedBy: '7ec3ad0'
  brokenIn: 0.40.0
  brokenBy: '3fd1d42'
  issue: 2406
  signs:
    - error: 'AlreadyExists|NameExists|\.Duplicate|DuplicateRecord'
      example: 'EntityAlreadyExists: A policy called reader already exists.'
      object: [adopting]

- id: adopt-or-create-forgets-id
  says: 'With adopt-or-create, the id from the adoption-fields annotation is never saved in the status, so the next reconcile tries to create the resource that was just adopted.'
  fixedIn: 0.46.0
  fixedBy: '7c48207'
  brokenIn: 0.45.0
  brokenBy: '910ed2a'
  issue: 2459
  harm: orphans
  signs:
    - error: 'AlreadyExists|NameExists|\.Duplicate|DuplicateRecord'
      example: 'EntityAlreadyExists: A policy called reader already exists.'
      object: [adopting]
      strength: likely
    - object: [adopting, created-twice]

- id: adopt-or-create-updates-before-saving
  says: 'With adopt-or-create, the controller updates the resource before saving its id, so if that update fails the id can be lost and the next reconcile tries a create.'
  fixedIn: 0.54.0
  fixedBy: 'bbb1dd7'
  brokenIn: 0.45.0
  brokenBy: '910ed2a'
  harm: orphans
  signs:
    - error: 'AlreadyExists|NameExists|\.Duplicate|DuplicateRecord'
      example: 'EntityAlreadyExists: A policy called reader already exists.'
      object: [adopting, edited]
      fields:
        'status.ackResourceMetadata': unset
    - object: [adopting, created-twice]

- id: adopt-or-create-ignores-references
  says: 'With adopt-or-create, a reference that cannot be resolved yet is skipped, so the request goes to AWS without that value and is refused.'
  workaround: 'Apply the object only once everything that it refers to is synced.'
  fixedIn: 0.53.0
  fixedBy: '14244e7'
  brokenIn: 0.45.0
  brokenBy: '910ed2a'
  issue: 2641
  signs:
    - error: 'missing required field|MissingParameter|must contain the parameter'
      example: 'MissingParameter: The request must contain the parameter vpcId'
      object: [adopting]
      fields:
        'status.conditions[].type': ['ACK.ReferencesResolved']
      strength: hint

- id: read-only-late-initialised
  says: 'A read-only object is put through late initialisation, which writes AWS defaults into its spec and can keep it unsynced.'
  fixedIn: 0.49.0
  fixedBy: '6a1bc57'
  brokenIn: 0.45.0
  brokenBy: '910ed2a'
  signs:
    - object: [read-only, late-initialising]

- id: adopted-without-finalizer
  says: 'An adopted object gets no finalizer, so deleting it leaves the AWS resource behind.'
  fixedIn: 0.1.1
  fixedBy: '10d1b53'
  brokenIn: 0.1.0
  brokenBy: '67f49bb'
  issue: 746
  harm: orphans
  signs:
    - object: [adopting, unowned, synced]

- id: adopted-status-not-saved
  says: 'An AdoptedResource creates its target object without the status, so a kind that is looked up by an id or ARN in the status is never found.'
  fixedIn: 0.16.5
  fixedBy: '65b9179'
  brokenIn: 0.1.0
  brokenBy: '67f49bb'
  issue: 1161
  signs:
    - error: 'adopted resource not found'
      example: 'adopted resource not found'
      fields:
        'status.ackResourceMetadata': unset

- id: adoption-races-with-reconcile
  says: 'Adoption writes the new object in two steps and collides with the controller''s own first reconcile over it, so the adoption fails with a conflict.'
  fixedIn: 0.13.2
  fixedBy: '19d9f59'
  brokenIn: 0.13.0
  brokenBy: 'a506412'
  issue: 935
  signs:
    - error: 'the object has been modified; please apply'
      example: 'Operation cannot be fulfilled on widgets "a": the object has been modified; please apply your changes to the latest version and try again'
      object: [adopting]

- id: aws-tags-removed
  repository: code-generator
  says: 'The controller tries to remove the aws: tags that CloudFormation or another service put on a resource, which AWS refuses, so the update never completes.'
  fixedIn: 0.43.0
  fixedBy: 'c2d3b95'
  issue: 2248
  signs:
    - error: 'System tags cannot be removed'
      example: 'InvalidTag: System tags cannot be removed by requester'
    - error: 'aws:.{0,60}(reserved|not allowed|prefix)|(reserved|prefix|start(ing)? with|begin(ning)? with).{0,40}\baws:\W|system tag'
      example: 'InvalidParameterValue: Tag keys starting with ''aws:'' are reserved for internal use'
      object: [adopting]

- id: resolved-reference-saved
  says: 'The controller saves the value that a reference resolved to into the spec, beside the reference, and then rejects the object for having both.'
  fixedIn: 0.26.0
  fixedBy: 'af66d1b'
  brokenIn: 0.16.0
  brokenBy: 'cb8a3ab'
  signs:
    - error: 'both resource reference wrapper and ID cannot be used together'
      example: 'both resource reference wrapper and ID cannot be used together: VPCID,VPCRef'
      object: [edited]
    - error: 'both resource reference wrapper and ID cannot be used together'
      example: 'both resource reference wrapper and ID cannot be used together: VPCID,VPCRef'
      fields:
        'status.ackResourceMetadata': set
      strength: likely

- id: nested-reference-replaced
  says: 'After a create or update, a reference inside a nested field or list is replaced in the spec by its id, so applying the manifest again leaves both and the object stops syncing.'
  workaround: 'In the manifest, replace the nested reference with the id that the live object holds for it now.'
  brokenIn: 0.26.0
  brokenBy: 'af66d1b'
  issue: 2720
  signs:
    - error: 'both resource reference wrapper and ID cannot be used together: ?\w{1,60}\.\w'
      example: 'both resource reference wrapper and ID cannot be used together: NetworkConfiguration.Subnets,NetworkConfiguration.SubnetRefs'
      fields:
        'status.ackResourceMetadata': set
      strength: likely

- id: references-lost-at-create
  says: 'Adding the finalizer wipes the values that references resolved to, so the first create request lacks them and AWS refuses it.'
  fixedIn: 0.17.1
  fixedBy: '6d627c9'
  brokenIn: 0.16.0
  brokenBy: 'cb8a3ab'
  issue: 1187
  signs:
    - error: 'missing required field|MissingParameter|must contain the parameter'
      example: 'MissingParameter: The request must contain the parameter vpcId'
      fields:
        'status.conditions[].type': ['ACK.ReferencesResolved']
      strength: hint

- id: references-resolved-twice
  says: 'When a create is retried, references are resolved a second time on the same copy, which then fails for holding both the reference and its id.'
  fixedIn: 0.18.1
  fixedBy: '89fb5ef'
  brokenIn: 0.17.1
  brokenBy: '6d627c9'
  issue: 1234
  signs:
    - error: 'both resource reference wrapper and ID cannot be used together'
      example: 'both resource reference wrapper and ID cannot be used together: APIID,APIRef'

- id: reference-target-field-panic
  repository: code-generator
  says: 'The controller panics while resolving a reference whose target lacks the structure that holds the wanted field.'
  fixedIn: 0.19.0
  fixedBy: '3226a8f'
  brokenIn: 0.16.0
  brokenBy: '79311e5'
  signs:
    - panic: ResolveReferences

- id: secret-looked-up-in-default
  says: 'A Secret reference with no namespace is looked up in the namespace default, not in the object''s own, so a Secret beside the object is reported missing.'
  workaround: 'Set namespace in the Secret reference. On a resource that exists, the controller may then apply the password in that Secret, so check first that clients use it.'
  fixedIn: 0.33.0
  fixedBy: 'e566808'
  brokenIn: 0.0.4
  brokenBy: 'fb79ea8'
  issue: 1699
  signs:
    - error: 'kubernetes secret not found'
      example: 'kubernetes secret not found'
      fields:
        'spec.masterUserPassword.name': set
        'spec.masterUserPassword.namespace': unset
    - error: 'kubernetes secret not found'
      example: 'kubernetes secret not found'
      fields:
        'spec.authToken.name': set
        'spec.authToken.namespace': unset
    - error: 'kubernetes secret not found'
      example: 'kubernetes secret not found'
      fields:
        'spec.users[].password.name': set
        'spec.users[].password.namespace': unset
    - error: 'kubernetes secret not found'
      example: 'kubernetes secret not found'
      fields:
        'spec.passwords[].name': set
        'spec.passwords[].namespace': unset
    - error: 'kubernetes secret not found'
      example: 'kubernetes secret not found'
      fields:
        'spec.authenticationMode.passwords[].name': set
        'spec.authenticationMode.passwords[].namespace': unset

- id: missing-secret-is-terminal
  repository: code-generator
  says: 'A Secret that is missing at the first attempt makes the object terminal, so it is not tried again once the Secret exists.'
  workaround: 'Create the Secret, then restart the controller.'
  needs: restart
  ifExternal: Create the Secret.
  fixedIn: 0.19.3
  fixedBy: 'b80a751'
  brokenIn: 0.7.0
  brokenBy: '79d0279'
  issue: 1318
  signs:
    - error: 'kubernetes secret not found'
      example: 'kubernetes secret not found'
      object: [terminal]
      strength: hint

- id: secret-read-needs-list
  says: 'To read one Secret the controller lists and watches all of them, so where its role allows only that one it hangs, logging that secrets are forbidden.'
  fixedIn: 0.17.0
  fixedBy: '0701cb8'
  brokenIn: 0.0.4
  brokenBy: 'fb79ea8'
  issue: 1173
  signs:
    - error: 'cannot (list|watch) resource \W{1,2}secrets\W'
      example: 'secrets is forbidden: User "system:serviceaccount:ack:ctl" cannot list resource "secrets" in API group "" at the cluster scope'

- id: field-export-never-retried
  says: 'A FieldExport is evaluated only when it is created or edited, so if its source is not yet synced, or changes later, the ConfigMap or Secret is not written.'
  workaround: 'Restart the controller once the source is synced.'
  ifExternal: Once the source is synced, delete the FieldExport and apply it again.
  fixedIn: 0.62.0
  fixedBy: '95428e7'
  brokenIn: 0.51.0
  brokenBy: '445c03f'
  issue: 2964
  signs:
    - error: 'the source resource is not synced yet'
      example: 'the source resource is not synced yet'
      strength: hint

- id: own-tags-written-to-spec
  says: 'The controller writes its own services.k8s.aws/ tags into spec.tags, so a GitOps tool shows the object as out of sync.'
  fixedIn: 0.60.0
  fixedBy: '3edc9a2'
  brokenIn: 0.19.0
  brokenBy: '1163c8e'
  signs:
    - fields:
        'spec.tags[].key': {like: '^services\.k8s\.aws/', example: 'services.k8s.aws/controller-version'}

- id: tags-compared-in-order
  repository: code-generator
  says: 'The list in spec.tags is compared with AWS''s in order, so the same tags in another order count as a change on every reconcile.'
  fixedIn: 0.24.0
  fixedBy: 'd13b586'
  brokenIn: 0.19.0
  brokenBy: '160b839'
  issue: 1658
  signs:
    - loop: ['spec.tags']
      fields:
        'spec.tags[].key': set

- id: tag-without-key-panic
  repository: code-generator
  says: 'An item of spec.tags that has no key crashes the controller.'
  workaround: 'Give every item of spec.tags a key.'
  fixedIn: 0.21.0
  fixedBy: 'f6dd767'
  brokenIn: 0.19.0
  brokenBy: '160b839'
  issue: 1549
  signs:
    - panic: ToACKTags
      strength: proven

- id: partition-required
  says: 'The CRD requires status.ackResourceMetadata.partition, which older objects lack, so writes to them are rejected.'
  fixedIn: 0.59.1
  fixedBy: '2bcaaf4'
  brokenIn: 0.59.0
  brokenBy: '25c1b63'
  signs:
    - error: 'ackResourceMetadata\.partition: Required value'
      example: 'Widget "a" is invalid: status.ackResourceMetadata.partition: Required value'
      strength: proven

- id: region-not-in-status
  says: 'This controller does not write status.ackResourceMetadata.region, which newer CRDs require, so with those installed every status write is rejected.'
  fixedIn: 0.18.0
  fixedBy: 'a0caf01'
  issue: 1447
  signs:
    - error: 'ackResourceMetadata\.region: Required value'
      example: 'Widget "a" is invalid: status.ackResourceMetadata.region: Required value'
      strength: proven

- id: arn-built-for-wrong-partition
  repository: code-generator
  says: 'Where the controller builds an ARN from a name, it always uses the partition aws, so in China and GovCloud regions AWS refuses the ARN.'
  fixedIn: 0.59.0
  fixedBy: '96dcae8'
  signs:
    - error: '\barn:aws:[a-z0-9-]{2,30}:(cn-|us-gov-)'
      example: 'InvalidParameter: arn:aws:sns:cn-north-1:111122223333:orders is not valid'
      fields:
        'status.ackResourceMetadata.arn': {like: '^arn:aws:', example: 'arn:aws:sns:cn-north-1:111122223333:orders'}

- id: float-zero-refused
  repository: code-generator
  says: 'A range check wrongly refuses zero and negative numbers in fields that AWS holds as 32-bit floats, so no request is sent.'
  fixedIn: 0.47.0
  fixedBy: 'ed3e8af'
  brokenIn: 0.42.0
  brokenBy: '171d6a0'
  signs:
    - error: 'is of type float32'
      example: 'error: field Threshold is of type float32'

- id: empty-attributes-sent
  repository: code-generator
  says: 'When the spec sets no attributes, the controller sends an empty map of them, which AWS refuses as malformed.'
  fixedIn: 0.26.1
  fixedBy: '440b484'
  signs:
    - error: 'End of list found where not expected'
      example: 'MalformedInput: End of list found where not expected'
      strength: proven

- id: late-defaults-not-saved
  repository: code-generator
  says: 'Defaults that AWS filled in are never saved to the spec, so late initialisation does not finish.'
  fixedIn: 0.13.0
  fixedBy: '07d7ea7'
  brokenIn: 0.10.0
  brokenBy: 'afa7fe0'
  signs:
    - object: [late-initialising]

- id: sync-check-panic
  repository: code-generator
  says: 'The check for whether a resource is synced panics when the status field that it reads is still empty.'
  fixedIn: 0.18.0
  fixedBy: '3499451'
  brokenIn: 0.16.4
  brokenBy: 'd2ebb1c'
  issue: 1231
  signs:
    - panic: IsSynced

- id: delete-panic
  says: 'The controller crashes right after deleting an AWS resource, when it tries to save the status of an empty result.'
  fixedIn: 0.6.0
  fixedBy: '5f0499c'
  brokenIn: 0.5.0
  brokenBy: '308bc45'
  issue: 866
  signs:
    - panic: patchResource

- id: pod-identity-unsupported
  says: 'The AWS SDK in this build rejects the EKS Pod Identity agent''s address, so the controller gets no credentials from it and exits or uses the node''s role.'
  workaround: 'Give the controller its role through IRSA.'
  fixedIn: 0.28.0
  fixedBy: 'fbf870b'
  issue: 1953
  signs:
    - error: 'only loopback hosts are allowed'
      example: 'Ignoring, HTTP credential provider invalid endpoint host, "169.254.170.23", only loopback hosts are allowed.'
      strength: proven

- id: ca-bundle-refused
  says: 'With AWS_CA_BUNDLE set, the controller cannot build its AWS client, so every object fails before any call is made.'
  brokenIn: 0.42.0
  brokenBy: 'e48dd7b'
  issue: 2915
  signs:
    - error: 'unable to add custom RootCAs HTTPClient'
      example: 'unable to add custom RootCAs HTTPClient, has no WithTransportOptions, *runtime.clientWithUserAgent'
      strength: proven

- id: no-http-timeout
  says: 'Calls to AWS have no timeout, so one stuck connection can block a kind and skew the SDK''s clock correction, after which AWS refuses signatures as out of date.'
  workaround: 'Restart the controller, and check the node''s clock if the error returns.'
  needs: restart
  fixedIn: 0.59.0
  fixedBy: '67607a7'
  brokenIn: 0.42.0
  brokenBy: 'e48dd7b'
  issue: 2736
  signs:
    - error: 'Signature expired|Signature not yet current|RequestTimeTooSkewed'
      example: 'InvalidSignatureException: Signature expired: 20260101T000000Z is now earlier than 20260101T001000Z'
      strength: hint

- id: discovery-panic
  says: 'On Kubernetes 1.27 and later, the controller can crash at start-up while it reads the cluster''s list of APIs.'
  fixedIn: 0.27.1
  fixedBy: '5fe4b3c'
  brokenIn: 0.24.1
  brokenBy: '02fe7bf'
  issue: 1888
  signs:
    - panic: convertAPIResource
      strength: proven
    - panic: convertAPIGroup
      strength: proven

- id: field-export-crd-needed
  says: 'The controller watches FieldExport objects even when their CRD is not installed, and fails for want of it.'
  workaround: 'Install the CRD fieldexports.services.k8s.aws from the chart.'
  needs: version
  fixedIn: 0.18.5
  fixedBy: 'bd4ee1d'
  brokenIn: 0.18.0
  brokenBy: '4c4d5cb'
  issue: 1287
  signs:
    - error: 'no matches for kind \W{1,2}FieldExport'
      example: 'no matches for kind "FieldExport" in version "services.k8s.aws/v1alpha1"'
      strength: proven

- id: adopted-resource-crd-needed
  says: 'The controller exits at start-up when the AdoptedResource CRD is not installed.'
  workaround: 'Install the CRD adoptedresources.services.k8s.aws.'
  needs: version
  fixedIn: 0.15.2
  fixedBy: '05271e4'
  brokenIn: 0.1.0
  brokenBy: '67f49bb'
  issue: 1006
  signs:
    - error: 'no matches for kind \W{1,2}AdoptedResource'
      example: 'no matches for kind "AdoptedResource" in version "services.k8s.aws/v1alpha1"'
      strength: proven

- id: start-up-waits-for-namespaces
  says: >-
    Unless it watches exactly one namespace, the controller starts only once it can list them all. Later versions turn
    that off with enableCARM set to false.
  workaround: 'Let the controller''s service account get, list and watch namespaces.'
  needs: access
  fixedIn: 0.52.0
  fixedBy: '2130565'
  brokenIn: 0.36.0
  brokenBy: 'dda2022'
  issue: 2625
  signs:
    - error: 'cannot list resource \W{1,2}namespaces\W'
      example: 'namespaces is forbidden: User "system:serviceaccount:ack:ctl" cannot list resource "namespaces" in API group "" at the cluster scope'

- id: cache-roles-bound-to-default-account
  repository: code-generator
  says: 'The chart binds its ConfigMap and namespace cache roles to the default service account name, so with another serviceAccount.name the controller may not list those.'
  workaround: 'Add the controller''s service account to the subjects of the chart''s two cache role bindings.'
  needs: access
  fixedIn: 0.40.0
  fixedBy: '9715a2a'
  brokenIn: 0.29.2
  brokenBy: '57b6636'
  signs:
    - error: 'serviceaccount:[a-z0-9-]{1,63}:(?!ack-[a-z0-9]{2,30}-controller\W{1,2} )[a-z0-9.-]{1,80}\W{1,2} cannot list resource \W{1,2}(configmaps|namespaces)\W'
      example: 'User "system:serviceaccount:ack:my-account" cannot list resource "configmaps" in API group "" in the namespace "ack"'
      strength: likely

- id: namespace-cache-role-misnamed
  repository: code-generator
  says: 'The chart''s binding for the namespace cache names a ClusterRole that does not exist, so a namespace-scoped controller may not list namespaces.'
  workaround: 'Bind the chart''s ClusterRole whose name ends in -namespaces-cache to the controller''s service account.'
  needs: access
  fixedIn: 0.51.0
  fixedBy: 'fc0b91c'
  brokenIn: 0.47.2
  brokenBy: 'abd45b4'
  signs:
    - error: '-namespace-caches\W{1,2} not found'
      example: 'clusterrole.rbac.authorization.k8s.io "ack-iam-chart-namespace-caches" not found'
      strength: proven

- id: selector-role-missing-in-namespace-scope
  repository: code-generator
  says: 'With installScope set to namespace, the chart grants no cluster-wide read of IAMRoleSelectors, so the controller cannot list them and no selector applies.'
  workaround: 'Give the controller''s service account a ClusterRole that may get, list and watch iamroleselectors.services.k8s.aws and namespaces.'
  needs: access
  brokenIn: 0.53.0
  brokenBy: '92bc0c3'
  issue: 2755
  signs:
    - error: 'cannot list resource \W{1,2}iamroleselectors\W.{0,60}at the cluster scope'
      example: 'cannot list resource "iamroleselectors" in API group "services.k8s.aws" at the cluster scope'
      strength: hint

- id: leader-election-has-no-role
  repository: code-generator
  says: 'The chart has no role for leader election, so a controller started with it turned on never gets the lease and reconciles nothing.'
  fixedIn: 0.27.0
  fixedBy: '2f2b5e9'
  issue: 1753
  signs:
    - error: 'cannot (get|create|update) resource \W{1,2}leases\W'
      example: 'User "system:serviceaccount:ack:my-account" cannot get resource "leases" in API group "coordination.k8s.io"'
      strength: likely

- id: leader-election-always-on
  repository: code-generator
  says: 'The chart turns leader election on even when leaderElection.enabled is false, without the role for it, so the controller waits for a lease and reconciles nothing.'
  workaround: 'Set leaderElection.enabled to true in the chart''s values.'
  needs: settings
  fixedIn: 0.27.1
  fixedBy: '2fce204'
  brokenIn: 0.27.0
  brokenBy: '2f2b5e9'
  issue: 1893
  signs:
    - error: 'cannot (get|create|update) resource \W{1,2}leases\W'
      example: 'User "system:serviceaccount:ack:my-account" cannot get resource "leases" in API group "coordination.k8s.io"'
      strength: likely

- id: leader-role-bound-to-default-account
  repository: code-generator
  says: 'The chart binds the leader election role to the default service account name, so with another serviceAccount.name the controller never gets the lease.'
  fixedIn: 0.27.1
  fixedBy: '26e1317'
  brokenIn: 0.27.0
  brokenBy: '2f2b5e9'
  signs:
    - error: 'serviceaccount:[a-z0-9-]{1,63}:(?!ack-[a-z0-9]{2,30}-controller\W{1,2} )[a-z0-9.-]{1,80}\W{1,2} cannot (get|create|update) resource \W{1,2}leases\W'
      example: 'User "system:serviceaccount:ack:my-account" cannot get resource "leases" in API group "coordination.k8s.io"'
      strength: likely

- id: concurrency-flag-misspelt
  repository: code-generator
  says: 'The chart passes a misspelt concurrency flag, so the controller exits at start-up.'
  workaround: 'Set reconcile.defaultMaxConcurrentSyncs to 0 and leave reconcile.resourceMaxConcurrentSyncs empty.'
  fixedIn: 0.32.1
  fixedBy: 'a5ba3c8'
  brokenIn: 0.32.0
  brokenBy: 'd5ae02a'
  signs:
    - error: 'max-concurrenct-syncs'
      example: 'unknown flag: --reconcile-default-max-concurrenct-syncs'
      strength: proven

- id: role-in-wrong-namespace
  repository: code-generator
  says: 'With installScope set to namespace and another watchNamespace, the chart grants its role in the release''s namespace, so the controller may not list its objects.'
  fixedIn: 0.29.2
  fixedBy: '57b6636'
  brokenIn: 0.26.1
  brokenBy: '06bf132'
  signs:
    - error: 'cannot list resource \W{1,2}[a-z0-9]{2,60}\W{1,2} in API group \W{1,2}[a-z0-9.]{0,40}services\.k8s\.aws\W{1,2} in the namespace'
      example: 'cannot list resource "buckets" in API group "s3.services.k8s.aws" in the namespace "apps"'
      strength: hint

- id: subcharts-share-rules
  repository: code-generator
  says: 'When several controllers are subcharts of one release, their templates overwrite each other, so a controller gets another''s RBAC rules and may not list its own kinds.'
  workaround: 'Bind the controller''s service account to a role with the rules that its own chart renders. Do not uninstall the release to split it: deleting its ACK objects deletes their AWS resources.'
  needs: access
  fixedIn: 0.30.0
  fixedBy: '0013c75'
  brokenIn: 0.29.2
  brokenBy: '57b6636'
  issue: 2014
  signs:
    - error: 'cannot list resource \W{1,2}[a-z0-9]{2,60}\W{1,2} in API group \W{1,2}[a-z0-9.]{0,40}services\.k8s\.aws\W{1,2} at the cluster scope'
      example: 'cannot list resource "buckets" in API group "s3.services.k8s.aws" at the cluster scope'
      strength: hint

- id: image-is-amd64-only
  repository: code-generator
  says: 'The controller''s image holds only an amd64 binary, so on an ARM node the container exits at once.'
  workaround: 'Schedule the controller on nodes with kubernetes.io/arch set to amd64.'
  fixedIn: 0.29.0
  fixedBy: '51e8613'
  signs:
    - error: 'controller: exec format error'
      example: 'exec ./bin/controller: exec format error'

- id: role-missing-without-watch-namespace
  repository: code-generator
  says: 'With installScope set to namespace and watchNamespace left empty, the chart makes no Role at all, so the controller may not list its own kinds.'
  workaround: 'Set watchNamespace to the namespace of the release.'
  fixedIn: 0.30.0
  fixedBy: '5b4565e'
  brokenIn: 0.29.2
  brokenBy: '57b6636'
  issue: 2006
  signs:
    - error: 'cannot list resource \W{1,2}[a-z0-9]{2,60}\W{1,2} in API group \W{1,2}[a-z0-9.]{0,40}services\.k8s\.aws\W{1,2} in the namespace'
      example: 'cannot list resource "roles" in API group "iam.services.k8s.aws" in the namespace "ack"'
      strength: hint

- id: controller-role-misnamed
  repository: code-generator
  says: 'The chart binds the controller to a ClusterRole name that it does not create, so the controller may not list anything.'
  fixedIn: 0.8.0
  fixedBy: 'ad665fe'
  signs:
    - error: 'clusterrole\.rbac\.authorization\.k8s\.io \W{1,2}[a-z0-9-]{1,60}\W{1,2} not found'
      example: 'RBAC: clusterrole.rbac.authorization.k8s.io "s3-chart" not found'
      strength: hint
