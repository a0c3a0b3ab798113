# The ways in which AWS's services and ACK's controllers say one thing. The code asks for each by its name, with says().
# A name that ends in -code is matched against AWS's error code.

# --- Waits

# The controller or AWS says only "not yet".
wait:
  match:
    - /^Resource not synced$|temporary out of sync|the object has been modified/
    - /source resource is not synced yet/
    - /\b(?:(?:is|is currently) ['"]?(?:creating|updating|modifying|deleting|pending|provisioning|rebooting|starting|snapshotting|backing-up|upgrading|terminating|(?:[a-z]{1,20}_)?in_?progress)\b(?! (?:deletion|import|replica))|in ['"]?(?:creating|updating|modifying|deleting|pending|provisioning|rebooting|starting|snapshotting|backing-up|upgrading|terminating|(?:[a-z]{1,20}_)?in_?progress)['"]? (?:and )?(?:state|status)|in (?:state|status):? ['"]?(?:creating|updating|modifying|deleting|pending|provisioning|rebooting|starting|snapshotting|backing-up|upgrading|terminating|(?:[a-z]{1,20}_)?in_?progress)\b)/i
    - /\b(?:is|currently) being (?:created|updated|modified|deleted)\b/i
  examples:
    - DB instance is in 'creating' state
    - Table is currently being updated

# The same, but only in the controller's own errors. From AWS these can mean a mistake, as in "the key is not active".
controller-wait:
  match:
    - /\breque(?:ue|u?e?ing)/i
    - /\bin progress\b|\bupdate pending\b|^waiting for |, waiting for /i
    - /^reconciling (?:to sync )?additional /i
    - /\bcan ?not be (?:modified|updated|deleted)\b.{0,40}\b(?:until|status is not|is not in)\b/i
    - /\b(?:as (?:it|the status)|resource) is not active|\bnot in active state/i
    - /\bis not (?:ready|available) for (?:deletion|modification)/i
    - /\bis currently processing|\bin a transitional state|\bhas started asynchronously/i
    - /^\w{1,30} created but .{1,80} need to be /i
  examples:
    - requeueing until the table is active
    - update in progress

# AWS's errors come with a code, or with the SDK's framing.
from-aws:
  match: '/\b(?:operation|api) error |status code: \d|^[A-Z][\w.]{3,80}: /'
  examples:
    - 'InvalidParameterValue: the key is not active'

# What a controller logs while it exits, whatever made it fail.
shutdown:
  match:
    - /for cache to be synced|caches to sync|context canceled|leader election lost/
    - /after stop sequence was engaged/
  examples:
    - leader election lost

# --- Already exists

# AWS refuses a call because of what exists, and not because of the caller, a limit or a failure of its own.
refusal-code:
  match: /State|Conflict|Validation|Invalid|BadRequest|ClientException|Precondition|NotPermitted/
  examples:
    - InvalidCacheParameterGroupState
    - ConflictException

# AWS refuses a subnet's CIDR block.
cidr-code:
  match: /^InvalidSubnet\.(?:Conflict|Range)$/
  examples:
    - InvalidSubnet.Range

# Something that the call asks for belongs to another resource. It is matched against the code and the message.
taken:
  match:
    - /^[\w.]{0,60}(?:AlreadyAssociated|DuplicateTransit|PriorityInUse)/
    - /\balready (?:associated|has an?)\b|\bconflicts with other\b|\bconflicting RRSet\b/i
  examples:
    - 'Resource.AlreadyAssociated: The address has an owner'
    - 'InvalidChangeBatch: The record conflicts with other records of that name'

exists-code:
  match:
    - /AlreadyExist|AlreadyOwnedByYou|NameExists|ResourceExists|\.Duplicate$/
    - /^Duplicate\w{1,40}Name|Duplicate(?:Resource|Item|Record)|NameInUse|AlreadyInUse/
  examples:
    - EntityAlreadyExists
    - InvalidGroup.Duplicate

exists:
  match:
    - /\balready exists?\b|\bexists already\b/i
    - /\bname\b.{0,120}\b(?:already (?:in use|taken|used)|is taken)/i
  examples:
    - An API with this name already exists

# A rule, a route or a tag of the resource, or a name that another account holds. Adoption fixes neither.
not-adoptable-code:
  match: /^(?:InvalidPermission\.|Route|NetworkAclEntry|Authorization|DuplicateTag|(?:Bucket|CNAME)AlreadyExists)/
  examples:
    - InvalidPermission.Duplicate
    - BucketAlreadyExists

# A part of the resource, under a code that does not say so.
part-exists:
  match: /\b(?:statement id|permission|index|tag|grant)\b[^.]{0,120}\balready exists/i
  examples:
    - The statement id (invoke) provided already exists.

# --- Missing or unusable resources

not-found-code:
  match: /NotFound|^NoSuch|NonExistent|DoesNotExist|Nonexistent/
  examples:
    - DBInstanceNotFound
    - NoSuchBucket

# Keep this strict: it is part of the proof that a resource is gone.
not-found:
  match:
    - /\b(?:does not|doesn't|do not) exist\b/i
    - /\b(?:not|cannot be|could not be|can't be) found\b/i
    - /\b(?:could not|cannot|unable to) find\b/i
  examples:
    - The specified queue does not exist.

# Looser ways to say that a resource is missing, or cannot be used.
cannot-use:
  match:
    - /not ?found|n.t exist|NoSuch|non-?existent/i
    - /(?:not|n't) (?:refer|point|correspond) to an? /i
    - /(?:can ?not|could not|can't|couldn't|unable to) (?:be )?(?:assume|find|found|validate|locate|access)/i
  examples:
    - The role cannot be assumed

# A resource that is still being created can cause these too.
not-ready:
  match:
    - /(?:invalid|unknown) (?:principal|role|arn)/i
    - /not (?:in (?:an? |the )?)?['"]?(?:active|available|ready)|Invalid\w{0,40}State/i
  examples:
    - Invalid principal in policy
    - The cluster is not in an available state

# AWS also calls a missing resource invalid, but that may as well mean that it does not suit.
called-invalid:
  match: /(?:is|are) (?:not valid|invalid)/i
  examples:
    - The subnet ID is not valid

# The fault lies with what another resource allows.
no-access:
  match:
    - /(?:not|n't) (?:be )?(?:exist|find|found|assume|access|validate)|permission/i
    - /not authorized/i
  examples:
    - The key is not accessible

# --- Whether an error is about the request's values

value-code:
  match:
    - /Invalid|Validation|BadRequest|Malformed|Missing|Unsupported|NotSupported|Illegal/
    - /Incompatible|NotFound|NoSuch|DoesNotExist|Non[Ee]xistent|ClientException|Parameter|Argument/
    - /TooLong|TooLarge|DoesNotCover/
  examples:
    - ValidationException

# About a state, a quota or the caller, even where value-code matches too.
non-value-code:
  match:
    - /State(?:Fault|Exception)?$|Status|InUse|Throttl|Limit|Quota|Insufficient/
    - /Duplicate|Exists|Token|Signature|AccessKey|Denied|^Conflict|Busy|NotReady|Unavailable|Timeout/
    - /Expired|^Unknown(?:Error|Exception)|^Service(?:Error|Exception)/
  examples:
    - InvalidDBInstanceState

# Some resource is in a state that rules the call out.
state-code:
  match: /State(?:Fault|Exception)?$|Status(?:Fault|Exception)?$|NotReady|NotAvailable|Busy|^ResourceInUse/
  examples:
    - InvalidDBClusterStateFault

# These clear by themselves, or mean that the controller sent a change that changes nothing.
not-the-value:
  match:
    - /\balready\b|no (?:modifications?|changes?|updates?)\b/i
    - /nothing to (?:change|update)|in progress|is being|try again/i
    - /\bplease wait\b|\bwait (?:at least|until|for)\b|because it (?:was|has been) deleted/i
    - /\b(?:in|in an?|in the) \S{1,40} (?:state|status)\b|required field missing/i
    - /rate exceeded|quota|limit exceeded|\.k8s\.aws "/i
  examples:
    - No modifications were requested

# The controller refuses the spec itself, without calling AWS.
controller-objects:
  match: /\b(?:invalid|cannot (?:set|specify|use|be)|can't be|must|required|unsupported|not supported|unknown parameter|immutable|only one of|mutually exclusive|failed to satisfy|not (?:currently )?possible)\b/i
  examples:
    - only one of keyID and alias may be set

# Failures of the network, of credentials or of decoding, which also use words such as "invalid".
transport:
  match:
    - /dial tcp|context (?:deadline|canceled)|x509|credential|secret|deserializ/i
    - /unmarshal|invalid character|connection|timeout|\bEOF\b|send failed/i
  examples:
    - invalid character '<' looking for beginning of value

# --- How AWS answers an update that the controller repeats

nothing-to-change:
  match:
    - /\bno (?:changes?|updates?|modifications?) (?:\w+ ){0,4}(?:needed|requested|performed|made|detected|specified|provided|found)/i
    - /nothing to (?:update|change|modify)|already at the desired|will not change/i
    - /(?:identical to|same as) (?:the )?(?:current|existing)/i
  examples:
    - No changes were requested

too-often:
  match:
    - /throttl|rate exceeded|LimitExceeded|TooMany|quota|Conflict|ConcurrentModification|OperationAborted/i
    - /PriorRequestNotComplete|InUse|Invalid\w{0,40}State|in progress|Duplicate|AlreadyExists/i
  examples:
    - 'Throttling: Rate exceeded'

# --- What an error says about a field. None of these picks the field: other signs must.

# Words that an error or an operation's name uses without meaning the field of that name.
generic-word:
  match:
    - /^(?:name|type|key|value|id|identifier|arn|description|status|state|version|parameter|enabled?|action|resource)$/i
    - /^(?:request|source|target|code|message|error|mode|format|size|count|number|item|option|config|configuration)$/i
    - /^(?:service|account|region|field|attribute|rule|condition|operation|level|time|path|content|data|user|group)$/i
    - /^(?:instance|cluster|function|specification|create|update|modify|delete|put|set|add|the|for|and|from|not|use|allow|with)$/i
  examples:
    - value

missing:
  match:
    - /(?<!not )\brequire[sd]?\b|mandatory|missing/i
    - /must (?:also |both )?(?:be (?:provided|specified|set|present|given|supplied)|specify|provide|contain the|include|supply)/i
    - /(?:not|n't) be (?:null|empty|blank)|(?:please|either) (?:provide|specify)/i
    - /\bno [\w ]{1,40} (?:specified|provided)|needs? to (?:be )?(?:specif|provid|set)|must have at least one/i
  examples:
    - A master user name must be provided

# The narrower forms of `missing`, which cannot mean that the value is wrong.
absent:
  match:
    - /must be (?:provided|specified|present)|is required|must contain the parameter/i
    - /not be null/i
  examples:
    - The request must contain the parameter Size

bad-value:
  match:
    - /invalid|null|empty|must/i
    - /(?:not|n't) (?:valid|support|allowed|applicable|specify|be (?:set|specified))/i
  examples:
    - Invalid storage type

exclusive:
  match:
    - /\bboth\b|together|same time|mutually exclusive|(?:only|exactly) one of/i
    - /\beither\b|(?:used|specified|combined) with|conflicts? with/i
  examples:
    - Specify either a size or a snapshot

# Two values are each allowed, but do not fit one another.
mismatch:
  match: /\boverlap|must match|(?:not|n't) match|incompatible with|not compatible|must be (?:specified|set) (?:with)?in\b/i
  examples:
    - The two windows must not overlap

# It is matched against the code and the message.
duplicate:
  match: /duplicat|more than once|appears? (?:twice|multiple times)/i
  examples:
    - InvalidPermission.Duplicate

parent-setting:
  match:
    - /member of an? (?:\w+ )?(?:cluster|replication group)/i
    - /cluster[ -](?:level|setting)|(?:within|in|part of) an? (?:\w+ ){0,2}cluster/i
    - /(?:for|on|at) the (?:DB )?cluster/i
  examples:
    - This instance is a member of a cluster

unchangeable:
  match:
    - /immutable|(?:not|n't) (?:be )?(?:chang|modif|updat|decreas|reduc|downgrad)/i
    - /changing .{1,60} not|changes to .{1,60} not|may not be disassociated/i
  examples:
    - The size cannot be decreased

# What comes of an update when the only difference is one that the controller cannot send.
nothing-sent:
  match:
    - '/(?:^|: )not implemented$|\bimmutable spec fields\b/i'
    - /\bupdates? (?:\w{1,20} ){0,3}(?:is |are )?not (?:yet )?(?:supported|implemented)/i
    - /\bdoes not support (?:updates?|modification)|\bdelete and re-?create\b/i
    - /\bno (?:modifications|changes|updates?) (?:were |was |are |is )?(?:requested|needed|to be|provided|specified)/i
  examples:
    - not implemented
    - crate resource does not support updates
    - To change a crate, delete and re-create it
    - 'Immutable Spec fields have been modified: Name'
    - Updates are not supported
    - No modifications were requested

# --- Denials

# A denial that opens by naming the role that the request hands to the service is not about the controller's role.
passed-role-denied:
  match: /^(?:The )?(?:state machine|provided|execution) (?:IAM |execution )?role (?:is not authorized to (?!assume)|does not have (?:\w{1,20} )?permission)/i
  examples:
    - The state machine IAM Role is not authorized to access the Log Destination
    - The provided execution role does not have permissions to call X
