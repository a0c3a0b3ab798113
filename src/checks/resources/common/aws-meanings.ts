// What AWS's common errors mean, in every service's spelling. The first row that fits wins.
import { saysNotFound } from '../../../domain/ack/errors/aws-error.ts';
import type { Meaning, Sighting } from './meaning.ts';

const isDeletion = ({ deleting, operation, loose }: Sighting): boolean =>
  deleting || (operation ? /^(?:Delete|Terminate|Release|Deregister)/.test(operation) : loose);
const isFromAws = ({ code }: Sighting): boolean => code !== undefined;

const TO_KEEP = 'To keep it instead, annotate the object with services.k8s.aws/deletion-policy=retain.';

const DELETIONS: Meaning[] = [
  {
    id: 'deletion-protected',
    words:
      /\b(?:deletion|termination)[ _.-]?protection|\bprotected (?:against|from) deletion|\bdelete protected|disableApiTermination/i,
    when: (sighting) =>
      isDeletion(sighting) &&
      isFromAws(sighting) &&
      (!sighting.loose || /delet(?:e|ed)\b|terminat/i.test(sighting.words)),
    stage: 'aws',
    say: () => [
      'AWS refuses the deletion, because the resource has deletion protection.',
      `Only if the resource and its data are meant to go, turn its deletion protection off in AWS: most controllers apply no change of the spec once a deletion has begun. ${TO_KEEP}`,
    ],
  },
  {
    id: 'final-snapshot',
    words: /\bfinal ?(?:db ?)?(?:cluster ?)?snapshot|\bskip-?final-?snapshot/i,
    when: isDeletion,
    stage: 'aws',
    say: () => [
      'AWS refuses the deletion over its final snapshot.',
      `If the database is meant to go, delete it in AWS with a final snapshot of an unused name; ACK then lets the object go. Skipping the snapshot loses the data. ${TO_KEEP}`,
    ],
  },
  {
    id: 'not-empty',
    code: /NotEmpty/,
    words:
      /\bis not empty\b|\bstill contains (?!\w{0,20} ?instances)|\bcontains (?:images|recovery points)|\bhas (?:targets|recovery points)\b/i,
    when: (sighting) => isDeletion(sighting) && isFromAws(sighting),
    stage: 'aws',
    say: () => [
      'AWS refuses the deletion, because the resource is not empty.',
      `Only if its contents are meant to go, empty the resource in AWS, old versions included; that cannot be undone. ${TO_KEEP}`,
    ],
  },
  {
    id: 'not-disabled',
    code: /NotDisabled/,
    words: /\bmust be (?:in the )?disabled\b/i,
    when: isDeletion,
    stage: 'aws',
    say: () => [
      'AWS deletes this resource only once it is disabled.',
      `Only if the resource is meant to go, disable it in AWS, which takes it out of service. ${TO_KEEP}`,
    ],
  },
  {
    id: 'still-in-use',
    code: /DependencyViolation|DeleteConflict|InUse(?:Exception|Fault)?$|HasDependen|ClusterContains/,
    words:
      /\b(?:is|are) (?:still |currently )?(?:in use|being used|associated with|attached to|using it)\b|\bhas (?:a )?dependen|\bstill (?:has|contains|uses|associated|members)|\bhas \w{1,20} attached|\bmust (?:detach|remove|delete)\b/i,
    when: (sighting) =>
      isFromAws(sighting) &&
      isDeletion(sighting) &&
      (!sighting.loose || sighting.operation !== undefined || /delet|depend/i.test(sighting.text)),
    stage: 'aws',
    say: () => [
      'AWS refuses the deletion, because something still depends on the resource.',
      `Find what still uses the resource: another ACK object, or something made outside ACK, such as a network interface, an attached policy or a member instance. If that is meant to go too, detach or delete it first. ${TO_KEEP}`,
    ],
  },
];

const LIMITS: Meaning[] = [
  {
    id: 'throttled',
    code: /Throttl|^TooManyRequests|^RequestLimitExceeded|^SlowDown|ProvisionedThroughputExceeded|^PriorRequestNotComplete/,
    words: /\bRate exceeded\b|retry quota exceeded|failed to get rate limit token/i,
    nature: 'passing',
    stage: 'controller',
    say: ({ controller }) => [
      "AWS throttles the controller's calls. The limit is shared by all callers in the account and region.",
      `If the throttling lasts, lower reconcile.defaultMaxConcurrentSyncs and lengthen reconcile.defaultResyncPeriod in the chart values of ${controller}, where it has them, and look in CloudTrail for a call that repeats.`,
    ],
  },
  {
    id: 'no-capacity',
    code: /^Insufficient\w{0,40}Capacity|^CapacityNotAvailable|^UnsupportedAvailabilityZone/,
    words:
      /\binsufficient (?:\w{1,20} )?capacity|\b(?:not (?:currently )?have|no) (?:sufficient|enough) [\w. ]{0,40}capacity/i,
    stage: 'objects',
    say: () => [
      'AWS has no capacity for this size in the chosen availability zones.',
      'Offer subnets in other availability zones, or choose another instance type. Capacity may also come back by itself.',
    ],
  },
  {
    id: 'no-addresses',
    code: /^InsufficientFreeAddresses|^SubnetIPAddressLimit/,
    words: /\b(?:not (?:have )?enough|insufficient|no) (?:free|available) (?:IP )?addresses/i,
    stage: 'aws',
    say: () => ['A subnet has run out of free IP addresses.', 'Free addresses in the subnet, or add a larger subnet.'],
  },
  {
    id: 'too-many-at-once',
    code: /^Concurrent(?:Modification|Update)|^OperationAborted|^OperationInProgress/,
    words:
      /\b(?:simultaneously|concurrent(?:ly)? (?:update|modif|operation))|\b(?:update|operation) (?:is )?(?:already |currently )?in progress/i,
    when: isFromAws,
    nature: 'passing',
    stage: 'retry',
    say: () => [
      'AWS is busy with another change, and refuses this one until that ends.',
      'Let the other change end. If the refusal lasts, look in CloudTrail for a second writer, or for an update that the controller repeats.',
    ],
  },
  {
    id: 'policy-too-large',
    words: /quota for (?:PolicySize|ACLSizePerRole)|Maximum policy size|policy size.{0,40}(?:exceed|bigger)/i,
    stage: 'objects',
    say: () => [
      'A policy document is larger than AWS allows.',
      'Shorten the document, or split it into several managed policies.',
    ],
  },
  {
    id: 'quota',
    code: /LimitExceeded|QuotaExceeded|QuotaForCustomerExceeded|LimitReached|^TooMany|^Max\w{1,40}Exceeded|^ResourceLimit/,
    words:
      /\b(?:quota|limit) (?:has been |is |was )?(?:exceeded|reached)|\b(?:exceeds?|exceeded|reached) (?:the |your )?(?:\w{1,20} ){0,2}quota|\bmaximum number of .{1,80}\breached/i,
    when: isFromAws,
    stage: 'aws',
    say: () => [
      'An AWS quota is used up, so retrying does not help.',
      "Ask for more of the quota that AWS's message names, in Service Quotas for this account and region, or free some of it. If the limit is one for each resource, ask for less in the spec.",
    ],
  },
];

/** Denials of someone other than the controller, or of the controller under a code that does not say so. */
const DENIALS: Meaning[] = [
  {
    id: 'service-linked-role',
    code: /ServiceLinkedRole/,
    words: /\bservice[ -]?linked[ -]?role|\bAWSServiceRoleFor\w/i,
    stage: 'aws',
    say: () => [
      "The service's service-linked role is missing from the account, or cannot be created or used.",
      "Create the service-linked role once with `aws iam create-service-linked-role`, or allow the controller's role iam:CreateServiceLinkedRole and iam:GetRole on it.",
    ],
  },
  {
    id: 'pass-role',
    concerns: /role(?:ARN|Ref)?$/i,
    words: /\biam:PassRole\b|\bpass ?role\b/i,
    stage: 'aws',
    say: ({ path }) => [
      `The controller may not hand the role${path ? ` in ${path}` : ''} to the service.`,
      "Allow the controller's role iam:PassRole on that one role. It must be in the account that the controller acts in.",
    ],
  },
  {
    id: 'role-not-assumable',
    concerns: /role(?:ARN|Ref)?$/i,
    words:
      /\b(?:cannot|can't|could not|couldn't|unable to|failed to|not able to) (?:be )?assume|\btrust (?:relationship|policy)\b.{0,80}\b(?:allow|service|principal)|\bexecution role\b.{0,120}\b(?:must allow|assume)|\bnot (?:authorized|allowed) to assume|does not trust\b/i,
    when: ({ code }) => code !== undefined && code !== 'MalformedPolicyDocument',
    stage: 'aws',
    say: ({ path }) => [
      `The AWS service cannot assume the role that ${path ?? 'the spec'} names. The controller's own role is not at fault.`,
      "Check that the role exists, and that its trust policy allows sts:AssumeRole to the service's principal. A role that is seconds old may only need a retry.",
    ],
  },
  {
    id: 'kms-key-unusable',
    concerns: /^kms\w{0,10}Key/,
    code: /^KMS|^Kms|^InvalidKMS/,
    words:
      /\b(?:KMS|encryption) ?key\b.{0,200}\b(?:not accessible|inaccessible|disabled|not enabled|pending deletion|denied|permissions?|not allowed)\b|\baccess\b.{0,40}\bKMS\b/i,
    when: isFromAws,
    stage: 'aws',
    say: ({ path }) => [
      `The KMS key${path ? ` in ${path}` : ''} cannot be used: it is missing, disabled, or its policy refuses.`,
      "Check that the key is enabled and in this region, and that its key policy and IAM let the controller's role and the service use it, usually with kms:DescribeKey and kms:CreateGrant.",
    ],
  },
  {
    id: 'role-lacks-permission',
    concerns: /role(?:ARN|Ref)?$/i,
    words:
      /\b(?:execution|provided|service|IAM|node) role\b.{0,200}\b(?:does not|doesn't) (?:have|include) .{0,40}(?:permission|polic)|\brole\b.{0,200}\b(?:lacks|is missing) .{0,40}(?:permission|polic)/i,
    stage: 'aws',
    say: ({ path }) => [
      `The role that ${path ?? 'the spec'} hands to the service lacks a permission. It is not the controller's own role.`,
      "Add what AWS's message names to a policy of the role in the spec.",
    ],
  },
  {
    id: 'destination-refuses',
    words:
      /Unable to validate the following destination|\b(?:check|verify) .{0,30}(?:bucket|queue|topic) (?:policy|permission)|Access Denied for (?:bucket|LogDestination)|does not have permission to access the ECR image/i,
    stage: 'aws',
    say: ({ path }) => [
      `The service may not use the other resource that ${path ?? 'the spec'} names.`,
      "Check that the other resource exists in this region, and let the service's principal use it in that resource's own policy, and in its KMS key's if it has one.",
    ],
  },
  {
    id: 'invalid-principal',
    words: /\bInvalid principal\b|\binvalid principals\b|principalArn is invalid/i,
    nature: 'spec',
    stage: 'objects',
    say: () => [
      'A principal in the policy does not exist, or is misspelt. AWS checks each role and user that a policy names.',
      'Create the role or user first, or correct its ARN, which must have its path and no wildcard.',
    ],
  },
  {
    id: 'public-access-blocked',
    code: /^InvalidBucketAclWith|^AccessControlListNotSupported/,
    stage: 'objects',
    say: () => [
      "The bucket's ownership or public-access settings rule out the ACL in the spec. New buckets have ACLs off.",
      'Take acl and the grant fields out of the spec, and grant access with a bucket policy.',
    ],
  },
  {
    id: 'other-denial',
    code: /^(?:NotAuthorized|Unauthorized|Forbidden|InsufficientPermission|InsufficientPrivileges|InvalidPermissions?(?:Exception)?$)/,
    words:
      /\baccess (?:is |was )?denied\b|\b(?:insufficient|missing|not have(?: the)?(?: \w{1,20})?) permissions?\b|\bnot authorized to\b/i,
    when: isFromAws,
    stage: 'aws',
    say: () => [
      'AWS refuses for lack of a permission, though its error code does not say so.',
      "Find the call in CloudTrail, with the denied events just before it. They show whether the controller's role or a role in the spec lacks the permission.",
    ],
  },
];

const PLACES: Meaning[] = [
  {
    id: 'wrong-region',
    code: /^PermanentRedirect|^IllegalLocationConstraint|^InvalidLocationConstraint|^AuthorizationHeaderMalformed|^MovedPermanently/,
    words: /should be scoped to a valid region|must be addressed using the specified endpoint|StatusCode: 301\b/i,
    stage: 'objects',
    say: () => [
      "The request goes to another region's endpoint than the resource's.",
      "Make the regions agree: the object's services.k8s.aws/region annotation or the chart's aws.region, any aws.endpoint_url, and a Bucket's createBucketConfiguration.locationConstraint, which us-east-1 must leave out.",
    ],
  },
  {
    id: 'not-subscribed',
    code: /^OptInRequired|^SubscriptionRequired|^PendingVerification/,
    stage: 'aws',
    say: () => [
      'The AWS account is not enabled for this service, product or region.',
      "Enable or subscribe to what AWS's message names, in the account that the controller acts in.",
    ],
  },
  {
    id: 'not-offered-here',
    code: /^(?:UnsupportedOperation|UnknownOperation|InvalidAction|NotImplemented|MethodNotAllowed|UnsupportedArgument|XNotImplemented)/,
    words:
      /\bnot (?:currently |yet )?(?:supported|available|offered) (?:in|for) (?:this|the|your)(?: [\w-]{1,30}){0,2} (?:region|partition|availability zone)/i,
    nature: 'spec',
    stage: 'objects',
    say: ({ controller }) => [
      'AWS does not offer this operation or feature here: in this region or partition, at this endpoint, or for this type of resource.',
      `Leave the feature out of the spec. If the spec does not ask for it, ${controller} calls it unasked, and only a newer release can help.`,
    ],
  },
];

const NAMES: Meaning[] = [
  {
    id: 'name-taken',
    code: /^BucketAlreadyExists/,
    renames: true,
    stage: 'objects',
    say: () => ['The name is taken, and all AWS accounts share these names.', 'Choose another name in the spec.'],
  },
  {
    id: 'alias-taken',
    code: /^CNAMEAlreadyExists/,
    stage: 'objects',
    say: () => [
      'Another distribution, perhaps in another account, has one of these alternate domain names.',
      'Take that domain name out of the spec, or have it removed from the other distribution first.',
    ],
  },
  {
    id: 'name-still-held',
    code: /DeletedRecently/,
    words: /\b(?:scheduled|marked) for deletion\b/i,
    stage: 'aws',
    say: () => [
      'A resource of this name was deleted lately, and AWS still holds the name.',
      'Wait until AWS frees the name. That takes a minute for a queue, and up to 30 days for a secret. If the deletion was a mistake, cancel it in AWS, and check again.',
    ],
  },
  {
    id: 'part-exists',
    code: /AlreadyExist|\.Duplicate$|^Duplicate(?:Listener|Tag)|AlreadyAssociated|^PriorityInUse/,
    words: /\balready (?:exists|associated|attached)\b/i,
    when: isFromAws,
    nature: 'spec',
    stage: 'objects',
    say: () => [
      'The controller tries to add something that AWS already has, such as a rule, a route or an association.',
      'Look for an entry that the spec has twice, or spells otherwise than AWS stores it, and for another object or tool that adds the same one.',
    ],
  },
  {
    id: 'range-conflict',
    code: /^InvalidSubnet\.(?:Conflict|Range)|^InvalidVpc\.Range|^CidrConflict/,
    nature: 'spec',
    stage: 'objects',
    say: () => [
      'The address range overlaps another, or lies outside what the VPC allows.',
      "Choose a free range inside the VPC's.",
    ],
  },
  {
    id: 'dependency-not-found',
    words: /^/,
    when: saysNotFound,
    nature: 'spec',
    stage: 'objects',
    say: ({ path, deleting }) => [
      path ? `AWS cannot find what ${path} names.` : 'AWS cannot find a resource that the call names.',
      deleting
        ? "Look up what AWS's message names, in the account and region of the object's status. The error does not prove that the object's own resource is gone."
        : `Check that what ${path ?? "AWS's message"} names exists in the account and region that the controller uses. If another ACK object creates it, refer to that with a Ref field, which waits for it.`,
    ],
  },
];

const CHANGES: Meaning[] = [
  {
    id: 'immutable',
    words:
      /\bimmutable\b|\b(?:cannot|can't|can not|may not) be (?:changed|modified|updated) (?:after|once)|\b(?:cannot|can't|can not) be changed\b|\b(?:cannot|can't) change\b/i,
    when: ({ text }) => !/ is invalid: /.test(text) || text.includes('.services.k8s.aws'),
    nature: 'spec',
    stage: 'objects',
    say: ({ path }) => [
      `${path ?? 'A field'} was changed, and cannot change once the resource exists.`,
      'Put the old value back. For the new value, create a second object under another name and move over to it: deleting this one can delete the AWS resource and its data.',
    ],
  },
  {
    id: 'nothing-to-change',
    words:
      /\bNo (?:modifications|changes|updates?) (?:were |was |are |is )?(?:requested|needed|to be|provided|specified)|\bwill not change\b/i,
    nature: 'consequence',
    stage: 'objects',
    say: ({ controller }) => [
      'The controller sees a difference, but the update that it sends changes nothing, so AWS refuses it.',
      `Find the field in the log's "desired resource state has changed" line, and write it as AWS reports it. If you did change it, this version of ${controller} cannot update that field.`,
    ],
  },
  {
    id: 'malformed-policy',
    code: /^MalformedPolicy|^InvalidPolicy/,
    nature: 'spec',
    stage: 'objects',
    say: () => [
      'AWS cannot accept a policy document in the spec.',
      'Check the document with `aws accessanalyzer validate-policy`. It must be JSON in a string, with no placeholder left in it.',
    ],
  },
  {
    id: 'incomplete-request',
    words: /\b(?:missing required field|minimum field (?:size|value) of \d{1,9}), \w{1,100}Input\./,
    nature: 'spec',
    stage: 'objects',
    say: ({ controller }) => [
      "The controller's request lacks a required value, so the AWS SDK does not send it.",
      `Set the field of the spec that the error names after "Input.". If it is set, or the spec has no such field, it is a bug in ${controller}: look for a newer release.`,
    ],
  },
  {
    id: 'reserved-tags',
    words:
      /\bSystem tags cannot be|\btag keys? (?:starting|beginning|that start) with .?aws:|\baws:.{0,20} prefixed tag/i,
    nature: 'spec',
    stage: 'objects',
    say: ({ controller }) => [
      'The controller tries to set or remove a tag that starts with aws:, which only AWS may do.',
      `Take any such tag out of the spec. If AWS or CloudFormation put it on the resource, upgrade ${controller}: newer releases leave those tags alone.`,
    ],
  },
  {
    id: 'set-on-the-cluster',
    words:
      /\bis a member of a (?:DB )?cluster|\b(?:cluster[ -]level|cluster setting)\b|\bDB instances? (?:with)?in an? (?:\w{1,20} )?DB cluster/i,
    when: isFromAws,
    nature: 'spec',
    stage: 'objects',
    say: () => [
      'The instance belongs to a cluster, and AWS takes this setting only from the cluster.',
      "Take the field that AWS's message names out of the instance's spec, and set it on the DBCluster.",
    ],
  },
  {
    id: 'clock-skew',
    code: /^RequestTimeTooSkewed/,
    words: /\bSignature (?:expired|not yet current)/,
    stage: 'controller',
    say: () => [
      "AWS finds the request's signature too old or too new.",
      "Check the clock of the controller's node. If it is right, the request was held up for minutes, as by a proxy or a starved pod.",
    ],
  },
  {
    id: 'aws-failure',
    code: /^(?:Internal(?:Server|Service)?(?:Error|Failure|Exception)|ServiceUnavailable|ServiceFailure|ServerException|Unavailable$)/,
    nature: 'passing',
    stage: 'retry',
    say: () => [
      'AWS failed on its own side.',
      'If it lasts, look at the AWS Health Dashboard, and give AWS Support the request id.',
    ],
  },
];

export const AWS_MEANINGS: readonly Meaning[] = [...DELETIONS, ...LIMITS, ...DENIALS, ...PLACES, ...NAMES, ...CHANGES];
