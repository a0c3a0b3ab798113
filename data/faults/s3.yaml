- id: unset-status-panic
  kinds: [Bucket]
  says: The controller panics when S3 reports no versioning or acceleration status and the spec leaves out spec.versioning or spec.accelerate.
  fixedIn: 0.0.4
  fixedBy: '1708959'
  issue: 918
  signs:
    - panic: customPreCompare
      strength: proven

- id: list-configurations-not-updated
  kinds: [Bucket]
  says: An edit to an existing item of spec.analytics, spec.intelligentTiering, spec.inventory or spec.metrics never reaches S3, though the Bucket says it is synced.
  fixedIn: 0.0.8
  fixedBy: '09fdd2a'
  brokenIn: 0.0.7
  brokenBy: '72da833'
  issue: 1068
  signs:
    - delta: [spec.analytics, spec.intelligentTiering, spec.inventory, spec.metrics]

- id: adopted-acl-with-grants
  kinds: [Bucket]
  says: Adoption writes several canned ACLs joined by | into spec.acl, along with grants, and the controller then sends them all to S3, which refuses them.
  fixedIn: 0.0.12
  fixedBy: 'a348666'
  issue: 1021
  signs:
    - error: 'Specifying both Canned ACLs and Header Grants'
      example: 'InvalidRequest: Specifying both Canned ACLs and Header Grants is not allowed'
      fields:
        spec.acl: {like: '\|', example: 'private|bucket-owner-read'}
      strength: proven
    - error: 'InvalidArgument'
      example: 'InvalidArgument: status code: 400'
      fields:
        spec.acl: {like: '\|', example: 'private|bucket-owner-read'}
    - loop: [spec.acl]
      fields:
        spec.acl: {like: '\|', example: 'private|bucket-owner-read'}

- id: accelerate-not-offered
  kinds: [Bucket]
  says: The controller reads the transfer acceleration setting even in regions that lack the feature, and the refusal stops the Bucket from syncing.
  fixedIn: 0.0.17
  fixedBy: 'ffb8918'
  issue: 1206
  signs:
    - error: 'MethodNotAllowed'
      example: 'MethodNotAllowed: The specified method is not allowed against this resource.'
      fields:
        spec.accelerate.status: unset

- id: default-acl-resent
  kinds: [Bucket]
  says: With spec.acl unset, the controller sees the default ACL as a change and writes it again, which fails on a bucket that has ACLs disabled.
  fixedIn: 0.1.1
  fixedBy: '9b2168d'
  issue: 1282
  signs:
    - error: 'AccessControlListNotSupported'
      example: 'AccessControlListNotSupported: The bucket does not allow ACLs'
      fields:
        spec.acl: unset
        spec.grantRead: unset
        spec.grantWrite: unset
        spec.grantFullControl: unset
      strength: proven
    - loop: [spec.acl]
      fields:
        spec.acl: unset

- id: accelerate-govcloud
  kinds: [Bucket]
  says: In GovCloud, S3 refuses the read of the transfer acceleration setting, and the controller treats that as a failure, so no Bucket syncs.
  fixedIn: 0.1.5
  fixedBy: '921a26b'
  issue: 1407
  signs:
    - error: 'UnsupportedArgument'
      example: 'UnsupportedArgument: The request contained an unsupported argument.'
      fields:
        spec.accelerate.status: unset

- id: policy-before-public-access-block
  kinds: [Bucket]
  says: The controller writes spec.policy before spec.publicAccessBlock, so S3 denies a public policy that the new settings would have allowed.
  workaround: 'Only if the bucket is meant to be public: apply spec.publicAccessBlock first, and add spec.policy once the Bucket is synced. Otherwise narrow the principals in spec.policy.'
  fixedIn: 1.0.4
  fixedBy: '890e8d4'
  brokenIn: 0.0.7
  brokenBy: '41807fe'
  issue: 1796
  signs:
    - error: 'syncing property ''Policy''.{0,80}AccessDenied'
      example: 'Error syncing property ''Policy'': AccessDenied: Access Denied'
      fields:
        spec.policy: set
        spec.publicAccessBlock.blockPublicPolicy: [false]

- id: policy-lacks-pass-role
  kinds: [Bucket]
  says: The recommended IAM policy lacks iam:PassRole, so S3 denies the write of spec.replication.
  inPolicy: true
  workaround: Allow iam:PassRole on the role in spec.replication.role, for s3.amazonaws.com, in the controller's IAM role.
  fixedIn: 1.0.6
  fixedBy: '5a93f26'
  brokenIn: 0.0.4
  brokenBy: 'f4df629'
  signs:
    - error: 'syncing property ''Replication''.{0,80}AccessDenied'
      example: 'Error syncing property ''Replication'': AccessDenied: Access Denied'
      fields:
        spec.replication.role: set
    - error: 'not authorized to perform: iam:PassRole'
      example: 'User: demo is not authorized to perform: iam:PassRole on resource: demo'
      fields:
        spec.replication.role: set

- id: arn-missing
  kinds: [Bucket]
  says: The controller never fills in status.ackResourceMetadata.arn, so anything that reads the ARN of a Bucket waits for ever.
  workaround: 'Use arn:PARTITION:s3:::NAME, where NAME is spec.name and PARTITION is aws, aws-cn or aws-us-gov.'
  fixedIn: 1.0.15
  fixedBy: 'f534e80'
  issue: 2124
  signs:
    - object: [synced]
      fields:
        status.ackResourceMetadata.arn: unset

- id: create-in-us-east-1
  kinds: [Bucket]
  says: In us-east-1 the controller sends an empty bucket configuration with the create call, and S3 rejects it as malformed XML.
  fixedIn: 1.0.26
  fixedBy: 'a460c0e'
  brokenIn: 1.0.22
  brokenBy: 'ad02ac1'
  issue: 2336
  signs:
    - error: 'CreateBucket.{0,240}MalformedXML'
      example: 'operation error S3: CreateBucket, https response error StatusCode: 400, api error MalformedXML: The XML you provided was not well-formed'
      strength: proven
    - error: 'MalformedXML'
      example: 'api error MalformedXML: The XML you provided was not well-formed'
      fields:
        status.ackResourceMetadata.region: [us-east-1]
        status.location: unset
        status.ackResourceMetadata.arn: unset
        spec.lifecycle: unset
        spec.createBucketConfiguration.locationConstraint: unset

- id: adoption-writes-empty-fields
  kinds: [Bucket]
  says: Adoption fills the spec with empty blocks, such as spec.website, spec.cors and spec.logging, for settings that the bucket does not have.
  fixedIn: 1.0.27
  fixedBy: '8e41e0c'
  issue: 2230
  signs:
    - object: [adopting]
      fields:
        spec.website: set
        spec.website.indexDocument: unset
        spec.website.redirectAllRequestsTo: unset
    - fields:
        spec.website: ['{}']
    - fields:
        spec.cors: ['{}']
        spec.logging: ['{}']

- id: accelerate-panic
  kinds: [Bucket]
  says: The controller panics on every Bucket in a region without transfer acceleration, such as those of GovCloud.
  fixedIn: 1.0.32
  fixedBy: '6eade30'
  brokenIn: 1.0.27
  brokenBy: '8e41e0c'
  issue: 2507
  signs:
    - panic: addPutFieldsToSpec

- id: empty-website-sent
  kinds: [Bucket]
  says: The controller sends an empty spec.website, which an earlier adoption left behind, as a website configuration, and S3 refuses it on every sync.
  workaround: 'If the bucket serves no website, remove the empty spec.website. If it does, copy its configuration into spec.website instead: without the field, the controller deletes it.'
  fixedIn: 1.2.1
  fixedBy: '2079c04'
  brokenIn: 1.0.27
  brokenBy: '8e41e0c'
  issue: 2542
  signs:
    - error: 'syncing property ''Website''|PutBucketWebsite.{0,240}(InvalidArgument|MalformedXML)'
      example: 'Error syncing property ''Website'': operation error S3: PutBucketWebsite, api error InvalidArgument'
      fields:
        spec.website.indexDocument: unset
        spec.website.redirectAllRequestsTo: unset
        spec.website.errorDocument: unset
    - error: 'IndexDocument Suffix must be provided'
      example: 'InvalidArgument: A value for IndexDocument Suffix must be provided if RedirectAllRequestsTo is empty'
      fields:
        spec.website.indexDocument: unset
        spec.website.errorDocument: unset
    - error: 'MalformedXML|InvalidArgument'
      example: 'api error MalformedXML: The XML you provided was not well-formed'
      fields:
        spec.website: ['{}']

- id: status-lost-on-update
  kinds: [Bucket]
  says: After an update the controller keeps the old status, so a Bucket that was updated as it was adopted can lack status.ackResourceMetadata.arn.
  fixedIn: 1.2.1
  fixedBy: '3ff822a'
  brokenIn: 1.0.15
  brokenBy: 'f534e80'
  signs:
    - object: [adopting, synced]
      fields:
        status.ackResourceMetadata.arn: unset

- id: empty-policy-sent
  kinds: [Bucket]
  says: The controller sends an empty spec.policy to S3 as a policy, and S3 rejects it as malformed.
  workaround: 'If the bucket has no policy in S3, leave spec.policy out. If it has one, copy that into spec.policy: without the field, the controller deletes it.'
  fixedIn: 1.3.0
  fixedBy: '26c3b26'
  issue: 2731
  signs:
    - error: 'MalformedPolicy|MissingRequestBody'
      example: 'api error MalformedPolicy: Policies must be valid JSON'
      fields:
        spec.policy: ['']
      strength: proven

- id: unmanaged-after-failed-setting
  kinds: [Bucket]
  says: If S3 refuses a setting such as spec.policy just after the bucket is created, the controller gives up the bucket and then reports that it exists but is not managed.
  workaround: Correct the refused setting.
  fixedIn: 1.3.1
  fixedBy: '53bd65d'
  brokenIn: 1.0.34
  brokenBy: '0946e3c'
  issue: 2730
  harm: orphans
  signs:
    - error: 'already exists but is not managed by ACK'
      example: 'This resource already exists but is not managed by ACK.'
      earlier: 'Error syncing property'
      earlierExample: 'Error syncing property ''Policy'': MalformedPolicy: bad principal'
    - error: 'already exists but is not managed by ACK'
      example: 'This resource already exists but is not managed by ACK.'
      fields:
        spec.policy: set
    - error: 'already exists but is not managed by ACK'
      example: 'This resource already exists but is not managed by ACK.'
      fields:
        spec.lifecycle: set
    - error: 'already exists but is not managed by ACK'
      example: 'This resource already exists but is not managed by ACK.'
      fields:
        spec.notification: set
    - error: 'already exists but is not managed by ACK'
      example: 'This resource already exists but is not managed by ACK.'
      fields:
        spec.replication: set
    - error: 'Error syncing property'
      example: 'Error syncing property ''Policy'': api error MalformedPolicy'
      object: [terminal, unowned]

- id: policy-compared-as-text
  kinds: [Bucket]
  says: The controller compares spec.policy as text, so JSON that S3 returns in another layout counts as a change and is written again on every sync.
  fixedIn: 1.5.0
  fixedBy: 'cb91eb7'
  issue: 2591
  comparesAsText: true
  signs:
    - loop: [spec.policy]
      fields:
        spec.policy: set

- id: request-payment-error-hidden
  kinds: [Bucket]
  says: If the read of the request payment setting is denied, the controller hides the error and never applies spec.tagging, spec.versioning or spec.website, yet says synced.
  workaround: 'First make spec.tagging, spec.versioning and spec.website say what the bucket should have, since they will replace what is there. Then allow s3:GetBucketRequestPayment in the controller''s IAM role.'
  fixedIn: 1.7.0
  fixedBy: '38da281'
  issue: 2935
  signs:
    - object: [synced]
      fields:
        spec.versioning.status: set

- id: default-encryption-and-ownership
  kinds: [Bucket]
  says: With spec.encryption or spec.ownershipControls unset, the controller sees S3's defaults as a change and updates the bucket on every sync.
  workaround: Set spec.encryption.rules and spec.ownershipControls.rules to the values that the bucket has now.
  fixedIn: 1.7.1
  fixedBy: 'fef5841'
  issue: 2870
  signs:
    - loop: [spec.encryption]
      fields:
        spec.encryption.rules: unset
    - loop: [spec.ownershipControls]
      fields:
        spec.ownershipControls.rules: unset

- id: object-lock-not-enabled
  kinds: [Bucket]
  says: 'On a bucket that already exists, spec.objectLockEnabledForBucket set to true has no effect: Object Lock stays off and the Bucket says it is synced.'
  fixedIn: 1.8.2
  fixedBy: '7c21639'
  issue: 2965
  signs:
    - object: [adopting, synced]
      fields:
        spec.objectLockEnabledForBucket: [true]

- id: tags-not-sent-at-create
  kinds: [Bucket]
  says: The controller applies spec.tagging only after it creates the bucket, so a service control policy that demands tags at creation denies every attempt.
  fixedBy: '1051f76'
  issue: 3002
  signs:
    - error: 's3:CreateBucket.{0,160}explicit deny in a service control policy'
      example: 'not authorized to perform: s3:CreateBucket on resource: "arn:aws:s3:::demo" with an explicit deny in a service control policy'
      fields:
        spec.tagging.tagSet: set

- id: object-lock-suspends-versioning
  kinds: [Bucket]
  says: With spec.versioning unset, the controller tries to suspend the versioning that Object Lock turned on, and S3 refuses on every sync.
  workaround: Set spec.versioning.status to Enabled.
  issue: 1872
  signs:
    - error: 'Object Lock configuration is present on this bucket'
      example: 'InvalidBucketState: An Object Lock configuration is present on this bucket, so the versioning state cannot be changed.'
      fields:
        spec.versioning.status: unset
      strength: proven

- id: no-encryption-panic
  kinds: [Bucket]
  says: The controller panics on a bucket that has no encryption configuration at all, as is usual on S3-compatible stores.
  brokenIn: 1.0.27
  brokenBy: '8e41e0c'
  issue: 2990
  signs:
    - panic: addPutFieldsToSpec

- id: no-path-style
  kinds: [Bucket]
  says: 'The name of the bucket is always put in the host name, so a store such as LocalStack or MinIO cannot be reached; later charts have aws.endpoint_use_path_style.'
  fixedIn: 1.4.0
  fixedBy: '93306bc'
  issue: 2237
  signs:
    - error: 'lookup [a-z0-9.-]{1,63}\.[a-z0-9-]{0,30}(localstack|minio)[a-z0-9.-]{0,80}( on \S{1,50})?: no such host'
      example: 'dial tcp: lookup demo.localstack.default.svc on 10.96.0.10:53: no such host'

- id: no-directory-buckets
  kinds: [Bucket]
  says: >-
    A name ending in --x-s3 is a directory bucket, but the controller sends no zone or bucket type. After the upgrade,
    set both in spec.createBucketConfiguration.
  fixedIn: 1.3.0
  fixedBy: '09c49a6'
  issue: 2658
  signs:
    - error: 'MalformedXML|InvalidBucketName|InvalidRequest'
      example: 'api error MalformedXML: The XML you provided was not well-formed'
      fields:
        spec.name: { like: '--x-s3$', example: demo--usw2-az1--x-s3 }
