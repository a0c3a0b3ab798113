# What AWS's common errors mean, in every service's spelling. The first rule that matches wins. README.md has the fields.

- id: resource-gone
  when: [own-resource-gone]
  stage: aws
  summary: AWS says that the object's own resource does not exist, and the controller does not create it.
  step: >-
    Confirm in AWS that it is gone, in the account and region of the status; CloudTrail shows who deleted it. Restore
    it from a backup if it held data, or recreate the object for an empty one.
  whenDeleting:
    summary: >-
      AWS says that the object's own resource does not exist, and the controller does not treat that as a finished
      deletion.
    step: Confirm in AWS that the resource is gone, in the account and region of the status.
  examples:
    - 'ResourceNotFoundException: Crate tools not found'
    - text: 'ResourceNotFoundException: Crate tools not found'
      deleting: true

# Refused deletions

- id: deletion-protected
  message:
    - /\b(?:deletion|termination)[ _.-]?protection/i
    - /\bprotected (?:against|from) deletion/i
    - /\bdelete protected/i
    - /disableApiTermination/i
  when: [from-aws, deleting]
  deletionHint: /delet(?:e|ed)\b|terminat/i
  stage: aws
  summary: AWS refuses the deletion, because the resource has deletion protection.
  step: >-
    Only if the resource and its data are meant to go, turn the protection off in AWS: most controllers ignore the
    spec once a deletion has begun. {retain}
  examples:
    - text: >-
        InvalidParameterCombination: Please disable deletion protection and try again. status code: 400, request id:
        0a1b
      deleting: true
    - text: 'ValidationException: It cannot be deleted while deletion protection is on'
      about: no-object

- id: final-snapshot
  message: /\bfinal ?(?:db ?)?(?:cluster ?)?snapshot|\bskip-?final-?snapshot/i
  when: [deleting]
  stage: aws
  summary: AWS refuses the deletion over its final snapshot.
  step: >-
    If the database is meant to go, delete it in AWS with a final snapshot of an unused name; ACK then lets the
    object go. Skipping the snapshot loses the data. {retain}
  examples:
    - text: 'InvalidParameterCombination: FinalDBSnapshotIdentifier is required. status code: 400, request id: 0a1b'
      deleting: true

- id: not-empty
  code: /NotEmpty/
  message:
    - /\bis not empty\b/i
    - /\bstill contains (?!\w{0,20} ?instances)/i
    - /\bcontains (?:images|recovery points)/i
    - /\bhas (?:targets|recovery points)\b/i
  when: [from-aws, deleting]
  stage: aws
  summary: AWS refuses the deletion, because the resource is not empty.
  step: >-
    Only if its contents are meant to go, empty the resource in AWS, old versions included; that cannot be undone.
    Unless the object is Terminal, the controller then retries within 17 minutes. {retain}
  examples:
    - text: 'RepositoryNotEmptyException: It still contains images'
      deleting: true

- id: not-disabled
  code: /NotDisabled/
  message: /\bmust be (?:in the )?disabled\b/i
  when: [deleting]
  stage: aws
  summary: AWS deletes this resource only once it is disabled.
  step: >-
    Only if the resource is meant to go, disable it in AWS, which takes it out of service. {retain}
  examples:
    - text: 'DistributionNotDisabled: Disable it first.'
      deleting: true

- id: still-in-use
  code: /DependencyViolation|DeleteConflict|InUse(?:Exception|Fault)?$|HasDependen|ClusterContains/
  message:
    - /\b(?:is|are) (?:still |currently )?(?:in use|being used|associated with|attached to|using it)\b/i
    - /\bhas (?:a )?dependen/i
    - /\bstill (?:has|contains|uses|associated|members)/i
    - /\bhas \w{1,20} attached/i
    - /\bmust (?:detach|remove|delete)\b/i
  when: [from-aws, deleting]
  deletionHint: /delet|depend/i
  stage: aws
  summary: AWS refuses the deletion, because something still depends on the resource.
  step: >-
    Find what still uses the resource, such as a network interface, a policy or an instance, in ACK or outside it.
    Detach or delete that only if it is meant to go too. {retain}
  examples:
    - text: 'DependencyViolation: resource sg-1 has a dependent object status code: 400, request id: 0a1b'
      deleting: true
    - text: >-
        operation error Depot: DeleteRole, https response error StatusCode: 400, RequestID: 0a1b, api error
        DeleteConflict: Cannot delete entity, must detach all policies first.
      deleting: true

# Limits

- id: throttled
  code:
    - /Throttl/
    - /^TooManyRequests/
    - /^RequestLimitExceeded/
    - /^SlowDown/
    - /ProvisionedThroughputExceeded/
    - /^PriorRequestNotComplete/
  message: /\bRate exceeded\b|retry quota exceeded|failed to get rate limit token/i
  nature: transient
  stage: controller
  summary: AWS throttles the controller's calls. All callers in the account and region share the limit.
  step: >-
    If it lasts, look in CloudTrail for a call that repeats. In the chart values of {controller}, lower
    reconcile.defaultMaxConcurrentSyncs and lengthen reconcile.defaultResyncPeriod.
  ifExternal: If the throttling lasts, look in CloudTrail for a call that repeats.
  examples:
    - 'Throttling: Rate exceeded status code: 400, request id: 0a1b'
    - >-
      operation error Depot: GetCrate, https response error StatusCode: 400, RequestID: 0a1b, api error
      RequestLimitExceeded: Request limit exceeded.

- id: no-capacity
  code: /^Insufficient\w{0,40}Capacity|^CapacityNotAvailable|^UnsupportedAvailabilityZone/
  message:
    - /\binsufficient (?:\w{1,20} )?capacity/i
    - /\b(?:not (?:currently )?have|no) (?:sufficient|enough) [\w. ]{0,40}capacity/i
  stage: objects
  summary: AWS has no capacity for this size in the chosen availability zones.
  step: >-
    Offer subnets in other availability zones, or choose another instance type. Capacity may also come back by
    itself.
  examples:
    - 'InsufficientCacheClusterCapacity: None left. status code: 400, request id: 0a1b'

- id: no-addresses
  code: /^InsufficientFreeAddresses|^SubnetIPAddressLimit/
  message: /\b(?:not (?:have )?enough|insufficient|no) (?:free|available) (?:IP )?addresses/i
  stage: aws
  summary: A subnet has run out of free IP addresses.
  step: Free addresses in the subnet, or add a larger subnet.
  examples:
    - 'InsufficientFreeAddressesInSubnet: The subnet is full.'

- id: too-many-at-once
  code:
    - /^Concurrent(?:Modification|Update)|^OperationAborted|^OperationInProgress/
    - /OptimisticLock|^PreconditionFailed$|^InvalidIfMatchVersion/
  message:
    - /\b(?:simultaneously|concurrent(?:ly)? (?:update|modif|operation))/i
    - /\b(?:update|operation) (?:is )?(?:already |currently )?in progress/i
  when: [from-aws]
  nature: transient
  stage: retry
  summary: AWS is busy with another change, and refuses this one until that ends.
  step: >-
    Let the other change end. If the refusal lasts, look in CloudTrail for a second writer, or for an update that
    the controller repeats.
  examples:
    - 'ConcurrentModificationException: Another request changed it.'

- id: policy-too-large
  message:
    - /quota for (?:PolicySize|ACLSizePerRole)/i
    - /Maximum policy size/i
    - /policy size.{0,40}(?:exceed|bigger)/i
  editsSpec: true
  stage: objects
  summary: A policy document is larger than AWS allows.
  step: Shorten the document, or split it into several managed policies.
  examples:
    - 'LimitExceeded: Cannot exceed quota for PolicySize: 6144 status code: 400, request id: 0a1b'

- id: quota
  code:
    - /LimitExceeded/
    - /QuotaExceeded/
    - /QuotaForCustomerExceeded/
    - /LimitReached/
    - /^TooMany/
    - /^Max\w{1,40}Exceeded/
    - /^ResourceLimit/
  message:
    - /\b(?:quota|limit) (?:has been |is |was )?(?:exceeded|reached)/i
    - /\b(?:exceeds?|exceeded|reached) (?:the |your )?(?:\w{1,20} ){0,2}quota/i
    - /\bmaximum number of .{1,80}\breached/i
  when: [from-aws]
  stage: aws
  summary: An AWS quota is used up, so retrying does not help.
  step: >-
    Free some of the quota behind {code|the error}, or ask for more in Service Quotas for this account and region. If
    it is a limit for each resource, ask for less in the spec.
  examples:
    - 'VpcLimitExceeded: The maximum number of VPCs has been reached. status code: 400, request id: 0a1b'
    - >-
      operation error Depot: CreateCrate, https response error StatusCode: 400, RequestID: 0a1b, api error
      InstanceQuotaExceeded: Too many.

# Denials of someone other than the controller, or of the controller under a code that does not say so

- id: service-linked-role
  code: /ServiceLinkedRole/
  message: /\bservice[ -]?linked[ -]?role|\bAWSServiceRoleFor\w/i
  stage: aws
  summary: The service's service-linked role is missing from the account, or cannot be created or used.
  step: >-
    Create the service-linked role once with `aws iam create-service-linked-role`, or allow the controller's role
    iam:CreateServiceLinkedRole and iam:GetRole on it.
  examples:
    - 'ServiceLinkedRoleNotFoundFault: Try again. status code: 400, request id: 0a1b'

- id: pass-role
  message: /\biam:PassRole\b|\bpass ?role\b/i
  field: /role(?:ARN|Ref)?$/i
  stage: aws
  summary: The controller may not hand the role in {path|the spec} to the service.
  step: >-
    Allow the controller's role iam:PassRole on that one role, which must be in the account that the controller acts
    in.
  examples:
    - 'InvalidParameterException: Cross-account pass role is not allowed.'

- id: role-not-assumable
  message:
    - /\b(?:cannot|can't|could not|couldn't|unable to|failed to|not able to) (?:be )?assume/i
    - /\btrust (?:relationship|policy)\b.{0,80}\b(?:allow|service|principal)/i
    - /\bexecution role\b.{0,120}\b(?:must allow|assume)/i
    - /\bnot (?:authorized|allowed) to assume/i
    - /does not trust\b/i
  when: [from-aws]
  unless: /\bMalformedPolicyDocument[:)]/
  field: /role(?:ARN|Ref)?$/i
  stage: aws
  summary: The AWS service, not the controller, cannot assume the role that {path|the spec} names.
  step: >-
    Check that the role exists, and that its trust policy allows the service sts:AssumeRole. A new role may only need
    a retry.
  examples:
    - 'InvalidParameterValueException: The role defined for the function cannot be assumed by Lambda.'

- id: key-deletion-scheduled
  message: /\bis pending (?:replica )?deletion/
  about: [Key]
  when: [from-aws, deleting]
  stage: aws
  summary: KMS has already scheduled the key's deletion, and refuses to schedule it again.
  step: >-
    Retain alone does not keep the key: once the object is gone, run `aws kms cancel-key-deletion`, and enable the key.
    If the key is meant to go, wait for it, or remove the finalizer.
  examples:
    - text: 'KMSInvalidStateException: arn:aws:kms:eu-west-1:111122223333:key/0a1b is pending deletion.'
      about: Key
      deleting: true

- id: control-characters
  message: /(?:^|\. )(?:\w{1,40} ){1,3}(?:can't|cannot|must not) contain control characters(?:\.|$)/i
  when: [from-aws]
  nature: spec
  stage: objects
  summary: A value in the request has a control character, such as a newline.
  step: >-
    Look for a newline at the end of any Secret value that the spec refers to, which `echo` adds without -n, and in
    text that the manifest writes as a YAML block.
  examples:
    - "InvalidParameterValue: Input can't contain control characters."

- id: kms-key-unusable
  code: /^KMS|^Kms|^InvalidKMS/
  message:
    - /\b(?:KMS|encryption) ?key\b.{0,200}\b(?:not accessible|inaccessible|disabled|not enabled|pending deletion|denied|permissions?|not allowed)\b/i
    - /\baccess\b.{0,40}\bKMS\b/i
  when: [from-aws]
  field: /^kms\w{0,10}Key/
  stage: aws
  summary: >-
    The KMS key that {path|the request} names cannot be used: it is missing, disabled, or its policy refuses.
  step: >-
    Check that the key is enabled and in this region, and that its key policy and IAM let the controller's role and
    the service use it, usually with kms:DescribeKey and kms:CreateGrant.
  examples:
    - 'KMSKeyNotAccessibleFault: The key does not exist, or is off. status code: 400, request id: 0a1b'

- id: role-lacks-permission
  message:
    - /\b(?:execution|provided|service|IAM|node|state machine) role\b.{0,200}\b(?:does not|doesn't) (?:have|include) .{0,40}(?:permission|polic)/i
    - /^(?:The )?(?:state machine|provided|execution) (?:IAM |execution )?role is not authorized to/i
    - /\brole\b.{0,200}\b(?:lacks|is missing) .{0,40}(?:permission|polic)/i
  field: /role(?:ARN|Ref)?$/i
  name: /\b(?:to call|to perform:?|permissions? for) ((?:[a-z\d-]{2,40}:)?[A-Z][a-z]\w{1,80})\b/
  stage: aws
  summary: >-
    The role that {path|the spec} hands to the service lacks a permission. It is not the controller's own role.
  step: Allow {name|the denied action, which CloudTrail shows,} in a policy of the role that {path|the spec} names.
  examples:
    - 'InvalidParameterValueException: The provided execution role does not have permissions to call X'
    - 'AccessDeniedException: The state machine IAM Role is not authorized to access the Log Destination'

- id: destination-refuses
  message:
    - /Unable to validate the following destination/i
    - /\b(?:check|verify) .{0,30}(?:bucket|queue|topic) (?:policy|permission)/i
    - /Access Denied for (?:bucket|LogDestination)/i
    - /does not have permission to access the ECR image/i
  stage: aws
  summary: The service may not use the other resource that {path|the spec} names.
  step: >-
    Check that the other resource exists in this region, and let the service's principal use it in that resource's
    own policy, and in its KMS key's if it has one.
  examples:
    - 'InvalidArgument: Unable to validate the following destination configurations'

- id: invalid-principal
  message: /\bInvalid principal\b|\binvalid principals\b|principalArn is invalid/i
  field: /policy(?:Document|Text)?$|^principalARN$/i
  nature: spec
  stage: objects
  summary: >-
    A principal in {path|the policy} does not exist, or is misspelt. AWS checks each role and user that a policy names.
  step: Create the role or user first, or correct its ARN, which must have its path and no wildcard.
  examples:
    - 'MalformedPolicy: Invalid principal in policy'

- id: public-access-blocked
  code: /^InvalidBucketAclWith|^AccessControlListNotSupported/
  editsSpec: true
  stage: objects
  summary: The bucket's ownership or public-access settings rule out the ACL in the spec. New buckets have ACLs off.
  step: Remove spec.acl and the spec.grant fields, and grant access with a bucket policy.
  examples:
    - 'AccessControlListNotSupported: The bucket does not allow ACLs'

- id: other-denial
  code:
    - /^(?:NotAuthorized|Unauthorized|Forbidden|InsufficientPermission|InsufficientPrivileges|InvalidPermissions?(?:Exception)?$)/
    - /AccessDenied|PermissionDenied|Unauthorized(?:Access|Operation|Exception)/
  message:
    - /\baccess (?:is |was )?denied\b/i
    - '/\b(?:insufficient|missing|not have(?: the)?(?: \w{1,20})?) permissions?\b/i'
    - /\bnot authorized (?:to|for)\b|\bpermission denied\b|\bAccessDenied|\bUnauthorizedOperation\b/i
    - /(?:n't have|\blacks?|\bno) (?:the )?(?:\w{1,20} )?(?:permissions?|privileges) (?:to|for)\b/i
  when: [from-aws]
  stage: aws
  summary: AWS refuses for lack of a permission, though its error code does not say so.
  step: >-
    Find {operation|the call} in CloudTrail, with the denied events just before it. They show whether the controller's
    role or a role in the spec lacks the permission.
  examples:
    - 'InsufficientPrivilegesException: The caller may not do this.'
    - "InvalidParameterException: You don't have permission to describe the subnets."

# Regions and endpoints

- id: wrong-region
  code:
    - /^PermanentRedirect/
    - /^IllegalLocationConstraint/
    - /^InvalidLocationConstraint/
    - /^AuthorizationHeaderMalformed/
    - /^MovedPermanently/
  message:
    - /should be scoped to a valid region/i
    - /must be addressed using the specified endpoint/i
    - '/StatusCode: 301\b/i'
  field: /^locationConstraint$/
  stage: objects
  summary: The request goes to another region's endpoint than the one that {path|the resource} calls for.
  step: >-
    Make the regions agree: the object's services.k8s.aws/region annotation or the chart's aws.region, any
    aws.endpoint_url, and a Bucket's createBucketConfiguration.locationConstraint, which us-east-1 must leave out.
  ifExternal: >-
    Make the regions agree: the object's services.k8s.aws/region annotation or its namespace's default-region, and a
    Bucket's createBucketConfiguration.locationConstraint, which us-east-1 must leave out.
  examples:
    - 'IllegalLocationConstraintException: Wrong endpoint. status code: 400, request id: 0a1b'

- id: not-subscribed
  code: /^OptInRequired|^SubscriptionRequired|^PendingVerification/
  stage: aws
  summary: The AWS account is not enabled for this service, product or region.
  step: >-
    In the account that the controller acts in, enable the region and the service, and subscribe to any Marketplace
    product that the spec uses.
  examples:
    - 'OptInRequired: Subscribe to this product first.'

- id: not-offered-here
  code:
    - /^(?:UnsupportedOperation|UnknownOperation|InvalidAction|NotImplemented|MethodNotAllowed|UnsupportedArgument|XNotImplemented)/
  message:
    - '/\bnot (?:currently |yet )?(?:supported|available|offered) (?:in|for) (?:this|the|your)(?: [\w-]{1,30}){0,2} (?:region|partition|availability zone)/i'
  nature: spec
  stage: objects
  summary: >-
    AWS does not offer {operation|this operation}, or a feature of it, in this region, at this endpoint or for this
    type of resource.
  step: >-
    Take the feature out of the spec. If the spec does not ask for it, {controller} calls it unasked, and only
    another release can help.
  examples:
    - >-
      operation error Depot: GetCrate, https response error StatusCode: 400, RequestID: 0a1b, api error
      UnsupportedArgument: The request contained an unsupported argument.

# Names and addresses

- id: name-taken
  code: /^BucketAlreadyExists/
  renames: true
  editsSpec: true
  stage: objects
  summary: The name is taken, and all AWS accounts share these names.
  step: Choose another name in the spec.
  examples:
    - 'BucketAlreadyExists: The requested bucket name is not available. status code: 400, request id: 0a1b'

- id: alias-taken
  code: /^CNAMEAlreadyExists/
  stage: objects
  summary: Another distribution, perhaps in another account, has one of these alternate domain names.
  step: Take that domain name out of the spec, or have it removed from the other distribution first.
  examples:
    - >-
      CNAMEAlreadyExists: A CNAME is already associated with a different resource. status code: 400, request id:
      0a1b

- id: secret-deletion-scheduled
  message: /\bon the secret because it was marked for deletion\b/i
  stage: aws
  summary: The secret is scheduled for deletion, and its value is lost once the recovery window ends.
  step: >-
    If it is still needed, run `aws secretsmanager restore-secret` before then; CloudTrail shows who deleted it. If it
    was meant to go, take it out of your manifests.
  whenDeleting:
    step: Retain alone does not keep the secret. If it is still needed, also run `aws secretsmanager restore-secret`.
  examples:
    - "InvalidRequestException: You can't do this on the secret because it was marked for deletion."

- id: name-still-held
  code: /DeletedRecently/
  message: /\b(?:scheduled|marked) for deletion\b/i
  stage: aws
  summary: A resource of this name was deleted lately, and AWS still holds the name.
  step: >-
    Wait until AWS frees the name. That takes a minute for a queue, and up to 30 days for a secret. If the deletion
    was a mistake, cancel it in AWS, and check again.
  examples:
    - 'QueueDeletedRecently: Wait 60 seconds before you use this name again.'

- id: part-exists
  code: /AlreadyExist|\.Duplicate$|^Duplicate(?:Listener|Tag)|AlreadyAssociated|^PriorityInUse/
  message: /\balready (?:exists|associated|attached)\b/i
  when: [from-aws]
  nature: spec
  stage: objects
  summary: The controller tries to add something that AWS already has, such as a rule, a route or an association.
  step: >-
    Look in the spec for an entry that is there twice or is spelt otherwise than in AWS, and for another object
    or tool that adds the same one.
  examples:
    - 'InvalidPermission.Duplicate: the specified rule already exists status code: 400, request id: 0a1b'

- id: range-conflict
  code: /^InvalidSubnet\.(?:Conflict|Range)|^InvalidVpc\.Range|^CidrConflict/
  field: /^cidrBlocks?$/
  nature: spec
  editsSpec: true
  stage: objects
  summary: The address range in {path|the spec} overlaps another, or lies outside what the VPC allows.
  step: Set {path|the spec's block} to a free range inside the VPC's.
  examples:
    - 'InvalidSubnet.Conflict: The range overlaps another subnet'

- id: too-few-zones
  code: /DoesNotCoverEnoughAZs/
  message: /\bsubnets\b.{0,80}\b(?:two|2|three|3) (?:different |distinct )?(?:AZs|availability zones)/i
  field: /^subnet(?:s|IDs|Refs|Mappings)$/
  editsSpec: true
  stage: objects
  summary: The subnets in {path|the spec} are in too few availability zones.
  step: Add a subnet of another availability zone to {path|the spec}.
  examples:
    - 'DBSubnetGroupDoesNotCoverEnoughAZs: Add subnets.'
    - 'InvalidParameterException: Subnets specified must be in at least two different AZs'

- id: dependency-not-found
  when: [not-found]
  nature: spec
  stage: objects
  summary: AWS cannot find what {path|the call} names.
  step: >-
    Check that what {path|the spec} refers to exists in the controller's account and region. If another ACK object
    creates it, use a Ref field, which waits for it.
  whenDeleting:
    step: >-
      Look up the resource and what it refers to, in the account and region of the object's status. The error does not
      prove that the object's own resource is gone.
  examples:
    - 'DBSubnetGroupNotFoundFault: No group is called private.'

# Changes

- id: immutable
  message:
    - /\bimmutable\b/i
    - /\b(?:cannot|can't|can not|may not) be (?:changed|modified|updated) (?:after|once)/i
    - /\b(?:cannot|can't|can not) be changed\b/i
    - /\b(?:cannot|can't) change\b/i
  # Kubernetes says the same of other projects' kinds.
  unless: '/^(?![^]*\.services\.k8s\.aws)[^]* is invalid: /'
  nature: spec
  editsSpec: true
  stage: objects
  summary: '{path|A field} was changed, and cannot change once the resource exists.'
  step: >-
    Put the old value back. For the new value, create a second object under another name: deleting this one can delete
    the AWS resource and its data.
  examples:
    - 'Immutable Spec fields have been modified: Name'

- id: nothing-to-change
  message:
    - /\bNo (?:modifications|changes|updates?) (?:were |was |are |is )?(?:requested|needed|to be|provided|specified)/i
    - /\bwill not change\b/i
  nature: consequence
  editsSpec: true
  stage: objects
  summary: The controller sees a difference in {path|the spec}, but its update changes nothing, so AWS refuses it.
  step: >-
    Write {path|the field in the log's "desired resource state has changed" line} as AWS reports it. If you
    did change it, this version of {controller} cannot update that field.
  needs: log
  examples:
    - 'InvalidParameterCombination: No modifications were requested'

- id: malformed-policy
  code: /^MalformedPolicy|^InvalidPolicy/
  field: /policy(?:Document|Text)?$|^inlinePolicies$/i
  nature: spec
  editsSpec: true
  stage: objects
  summary: AWS cannot accept the policy document in {path|the spec}.
  step: >-
    Correct the document, which must be JSON in a string, with no placeholder left. `aws accessanalyzer
    validate-policy` finds the faults.
  examples:
    - 'MalformedPolicyDocument: Syntax errors in policy.'

- id: incomplete-request
  message: /\b(?:missing required field|minimum field (?:size|value) of \d{1,9}), \w{1,100}Input\./
  nature: spec
  name: /, \w{1,100}Input\.(\w{1,80}(?:(?:\.\w{1,80}|\[\d{1,4}\]){1,8})?)/
  stage: objects
  summary: The controller's request lacks a required value, so the AWS SDK does not send it.
  step: >-
    Set the spec's field for {name|that value}. If it is set, or there is no such field, report that as a bug in
    {controller}.
  examples:
    - 'InvalidParameter: 1 validation error(s) found. - missing required field, CreateCrateInput.Lid.'

- id: reserved-tags
  message:
    - /\bSystem tags cannot be/i
    - /\btag keys? (?:starting|beginning|that start) with .?aws:/i
    - /\baws:.{0,20} prefixed tag/i
  nature: spec
  stage: objects
  summary: The controller tries to set or remove a tag that starts with aws:, which only AWS may do.
  step: >-
    Take any such tag out of the spec. If AWS or CloudFormation put it on the resource, upgrade {controller}: newer
    releases leave those tags alone.
  ifExternal: Take any such tag out of the spec.
  examples:
    - 'InvalidTag: System tags cannot be removed by requester'

- id: set-on-the-cluster
  message:
    - /\bis a member of a (?:DB )?cluster/i
    - /\b(?:cluster[ -]level|cluster setting)\b/i
    - /\bDB instances? (?:with)?in an? (?:\w{1,20} )?DB cluster/i
  when: [from-aws]
  nature: spec
  editsSpec: true
  stage: objects
  summary: The instance belongs to a cluster, and AWS takes this setting only from the cluster.
  step: Move the cluster's settings, such as storage, backups and the master user, from this spec to the DBCluster's.
  examples:
    - 'InvalidParameterCombination: The specified DB instance is a member of a cluster.'

# Failures of the request itself

- id: clock-skew
  code: /^RequestTimeTooSkewed/
  message: /\bSignature (?:expired|not yet current)/
  stage: controller
  summary: AWS finds the request's signature too old or too new.
  step: >-
    Check the clock of the controller's node. If it is right, the request was held up for minutes, as by a proxy or
    a starved pod.
  examples:
    - 'InvalidSignatureException: Signature expired at noon'

- id: aws-failure
  code:
    - /^(?:Internal(?:Server|Service)?(?:Error|Failure|Exception)|ServiceUnavailable|ServiceFailure|ServerException|Unavailable$)/
  nature: transient
  stage: retry
  summary: AWS failed on its own side.
  step: If it lasts, look at the AWS Health Dashboard, and give AWS Support the request id.
  whenRepeated:
    summary: AWS fails each time that the controller tries to update {path|the resource}, though it answers every read.
    step: >-
      Some services answer a bad value this way, so check {path|the spec}, or make it match AWS. If it is right, look at
      the AWS Health Dashboard, and give AWS Support the request id.
  examples:
    - 'InternalFailure: Something went wrong.'
