# The words that a snapshot keeps in messages, beside the atlas's. Kubernetes, ACK and AWS write their errors in these.
# A check that looks for another word finds nothing in a snapshot until that word is here. Regular endings are implied.
words: >-
  a ability able aborted about above absent accept acceptable acceptance access accessanalyzer accessible account
  accurate achieve ack ackrt acl acm acmpca acquire across act action active actual add additional addon addr address
  adjust admin administrator admission admissionregistration admits adopt adoptable adoption advice advisory affect
  affinity after afterwards again against agent agentruntime aggregate aggregation aggregationrule ago ahead alert
  algorithm alias alike all allocate allocation allow alone alpha alphanumeric already also alter although alue always
  am amazon amazonaws ambiguous amd64 ami among amount an anew annotate annotation anonymous another answer any anymore
  anything api apiextensions apigateway apiid apiserver app appear appl applicable application applied applies applying
  appropriate approve approximately appversion arbitrary arch architecture archive are area aren argo argocd argoproj
  args argument arm64 arn around array artifact as ascii ask asm assertion assign assignment associat associate
  association assum assumable assume async asynchronously at atlas attach attachment attempt attemptingtogrant attribute
  aurora auth authenticate authentication authori authority authorization authorize auto automatically automount availab
  availability available avoid awaiting away aws awsvpc back backoff backup bad balancer bare base base64 basic basis
  batch be bearer because becauseno becausetheresourcedoesnotexist become been before begin beginning begun behaviour
  behind belong below beside best beta better between beyond bigger bigint billed billing bin binding blank block
  blocker body bool boolean both bottlerocket bound boundary break brief bring broken broker bucket buffer bug building
  built bundle bus busy but by byte ca cache calculate call caller came can cancel cancellable cancelled canned cannot
  capabilities capability capacity careful carm carried carry case cause caveat cd cells certain certificate certs chain
  chang change character chart check choose chosen cidr ciphertext circular claimed class clear client clock close cloud
  cloudfront cloudwatchlogs cluster clusterrole clusterrolebindings cmd cn cname code collision com combination combine
  come comma command comment commit common community compare comparison compatible complete compliant components
  compression compute concurrenct concurrency concurrent condition config configmap configur configuration configure
  confirm confirmation conflict connect connection connectivity consecutive consequence consider consistent const
  constraint consume contact contain container content context continue contributor control controller conversion
  convert cooldown coordination copied copy core correct corresponding corrupt could couldn count cover coverage cpu
  crash crd creat create creation credential cronjobs cross crt ctl cure current custom customer
  customresourcedefinitions cycle daemonsets dangling dash dashboard data database date day db dbff deadline debug
  decide declared decode decreas decrease decrypt dedicated deduplication default define definitely definition degraded
  delay delegationset delet delete deletecollection deletion deletionpolicy deliberate delivery delta demands denial
  denied denies deny depend dependen dependencies dependency dependent deploy deployment deprecated depth dereference
  deregister derived describe description deserializ desire destination detach detail detect determine development
  device dial did didn diff differ difference different digit dimension direct directory disabl disable disassociate
  discontinued discovery disowns display distinct distribution diverged divisible dkr dns do docdb doctor document
  documentation documentdb doesn doesnotexist domain don done dot down downgrad downgrade dpanic drift drop dropped dry
  dualstack due dump duplicate duration during dynamo dynamodb each earlier early ec2 econnrefused econnreset ecr ecs
  edit edition effect effective egress either eks elastic elasticache elasticfilesystem election element eligible else
  elsewhere email embedded empty en enabl enable encode encounter encrypt encryption endpoint enforce engaged engine
  enoent enough ensure enter entire entity entries entry enum env environment eof ephemeral ephemeralcontainers epipe
  equal equivalent err error escalate escalation escaped establish eu evaluate even event eventbridge eventually ever
  every evict evidence exact example exceed except exception exclude exclusive exec execute execution executor exhausted
  exist existent exit expect expire explain explanation explicit export exporter expression extending extension extra
  extract factory fail failure false family fatal fault feature federated feedback fetch fewer field fifo file
  filesystem fill filter final finalizer find finish first fit fix flag float float64 flow flux fluxcd follow for
  forbidden force foreign form format formation formatted forth forwarded found frame free frequent from fs fulfilled
  full func func1 func2 function further future gallery gate gateway gave gen general generate generation generator get
  getting git github give given global go golang gone good goroutine got gov gowrap1 gowrap2 gp2 gp3 grace grant graph
  greater group grows guards guess gzip had half hand handle handler handshake happen harmless has hasn have haven he
  head header health healthcheck healthy healthz held helm help here hides high higher hints history hold host
  hostedzone hour how however http hyphen i iam iamroleselectors icmp id idempotent identical identified identifier
  identifies identify identity identitybased idle if ignor ignore illegal image imds immediate immutable impaired
  impersonate implemented implicit import improper in inaccessible inactive include incompatible incomplete inconsistent
  incorrect increase indentation index indicate individual infer inferred inflation info informer ingress inherit init
  initial initialisation initialising initializ initialization initialize initiate inline innodb input insecure inside
  insights inspect install instance instanceprofile instead insufficient insync int int64 integer integration intended
  interactive interface intermediate internal internet interrupt interval into invalid invoke involve io io1 io2 iops ip
  ipv4 ipv6 irsa is isn issue issuer it item itself iwef january job jq json judgements just jwks k8s kafka kc keep kept
  key killed kind kms know known kro kube kubebuilder kubeconfig kubectl kubelet kubernetes kustomize label labelled
  lack lambda large larger last late later latest launch layer lead leader leaderelection leadership learn lease least
  leave left legacy length lengthen less let letter level lies lifecycle like limit limitexceeded line link list
  listener listens live liveness livez load local localhost localstack locate location lock log logged logger logging
  long longer look lookup loop loopback loosening lose lost low lower lowercase made main maintain maintenance major
  make malformed manage management manager mandatory manifest many map mapped mapping mariadb mark marshal masked masks
  master match material max maximum may maybe mean meant meet mem member memcached memory mend mentions merge mesh
  message meta metadata method metrics might migrat min minimal minimum minio minor minute mirror misbehaving
  misconfigured mismatch miss misspelt mistakes mod mode model modif modifiable modification modified modify moment more
  most mount mounttarget move mq mrk msg much multi multiple multple must mutating mutatingwebhookconfigurations
  mutually my mysql name namespace narrow nat nature nauthorized near necessary need negative neglected neither neptune
  nested network never new newer next nil no nobody node nodegroup non none nonexistent nor north nosuch not
  notauthorizedtoperform notfound nothing notice notification notin now null number numeric obey object objection
  observe obtain occur occurred oci of off offer often oidc old older olm omit omitted on once one ongoing oom opaque
  open openapi openid openidconnectprovider operate operation operator opt optimiz option optional or oracle
  orchestration order ordinary org organization origin orphaned orphans other otherwise out outdated output outright
  outside over overdue overlap override overwrite own owner ownership package packed page pagination panic parallel
  parameter parent parse part partial particular partition pass passphrase passw patch path pattern pay payload payment
  pc peer pend per perform performance period periodic permanent permission permissionsboundary permit permitted person
  pg pgaudit phase picks pin pipe pkg pl place placeholder plain plan planned platform platformapplication please plugin
  pod point pointer polic policies policy pool populate port positive possible post postgres postgresql pre precondition
  preemption prefer preferred prefix prepar prerequisite present prevent previous primary principal printed prints prior
  priority private privilege probably probe problem proc proceed process product profile progress prohibited projected
  projection promptly proof proper properties property protect protection protocol prove provid provide provider
  provisioned provisioning proxy proxyconnect prune public publish pull purpose put qos quantity query queue quota
  quoted quotes raise random range rate rather raw rbac rcp rds reach reachable read reader readiness readonly ready
  readyz real reason reattempt reboot receive recent recipient recognize recommend reconcile reconciler record recover
  recoverable recovery recreate redacted redirect redis reduc reduce ref refer reference reflector refresh refusal
  refuse region regional register registry regular reject related relationship relative release relevant remain remote
  remove renam rename rendered renew repeat replace replica replicasets replication report repository reque request
  requester requeue require requirement reservation reserve reset resett resiz resize resolution resolve resolver resort
  resource resourcebased resourcecontrol resp respond response restart restor restore restrict result resume resync
  retain retention retire retries retrieve retry return retyped reusable reuse revert review revision revived revoke
  rewrite rewritten right rival role rolebindings roletrust roll rollout room root rotation route route53 rows rslvr rtb
  rule run running runtime s3 safe sagemaker said same satisfied satisfy save say scal scalar scale schedule scheduler
  schema scheme scope scp sdk search seccomp second secondary secret secretsmanager security see seem seen segmentation
  select selection selector self selfsubjectaccessreviews selfsubjectreviews selfsubjectrulesreviews send sent separate
  separators sequence serial serialization serve server serverless service serviceaccount servicecontrol
  servicelinkedrole session set setting setup several sfn sg sh sha256 shall shape share ships short shorten shorthand
  should show shown sibling sid side sidecar sign signal signature signers sigs sigsegv silently simple simultaneous
  since single size skew skip skipped skipping slash slice slow small smaller smithy snapshot snapshott snippet sns so
  socks some someone something somewhere soon sort source space spare spec special specif specific specification
  specified specifies specify spelling spells split spread sql sqlserver sqs src sse stable stack stacktrace stage stale
  stalled standalone standard stands start stat state statefulsets statement status stay steady step still stop stopp
  storage store strategy stream strict string struct structure sts stuck sub subject submit subnet subresource subscribe
  subscriber subscription subsequent subset succeed success successful such sufficient suffix suggests summary supplied
  supply support sure surge suspend svc swings switch symbol symmetric sync synonym syntax system table tag taggable
  tagging taint take taken target tcp team temp template temporarily temporary ten tenancy terminal terminat terminate
  termination terms terraform test text tgw than that the their them themselves then there these they this those though
  three threshold throttl throttle through throughput thumbprint time timeout timestamp tls to today together token told
  toleration too tool toolkit toomanyrequests top topic total track trail traits transient transit transition
  transitional transport treat tried tries trigger trouble true truncate trust try tsv ttl tune tuner turn twice two
  type udp uid umbrella unable unanswered unasked unassociated unauthenticated unauthorized unavailable unblock
  unchangeable unchanged undeclared undecodable undefined under underscore undo undone unexpected unexplained unfinished
  unhealthy uninstalling unique unit unknown unless unlisted unmanaged unmarshal unmarshalling unmet unnamed unowned
  unprotect unproven unreachable unread unreadable unrecognized unresolved unsafe unschedulable unset unsupported
  unsynced untag until untouched untrusted unusable unused up updat update upgrad upgrade upload upon upper uppercase
  uri url us usable usage use useful user userdata usr usual utf8 uthori util utilruntime uuid v1 v1alpha1 v1alpha2
  v1beta1 v1beta2 v2 valid validate validation valkey value var variable velero verbs verdict verification verified
  verify version very via view violate violation visibility visible visit volume vpc vpce vpcendpoint vpcid waf wait
  want warn was wasn watch way we web webacl webhook website week weight well were west what whatever when where whether
  which whichever while white whitespace who whoami whoever whole whose why widen wider wildcard will window wish with
  withanexplicitdeny withanexplicitdenyin withdraw within without won word work workaround worker workload would wouldn
  wrapper write writeable writer written wrong wrote wsdl x x509 xml yaml yes yet you your yourself zero zip zone
