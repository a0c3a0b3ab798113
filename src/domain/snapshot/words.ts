// The words that stay in a snapshot's messages, beside the atlas's. They are what Kubernetes, ACK and AWS write errors in.
// A check that looks for another word finds nothing in a replay until that word is here. Regular endings are implied.
export const WORDS: readonly string[] =
  `
a able aborted about above absent accept acceptance access accessanalyzer accessible account ack ackrt acl acm acmpca
across act action active actual add additional addon addr address admin administrator admission admissionregistration
admits adopt adoptable adoption advice advisory affect affinity after afterwards again against agent agentruntime
aggregate aggregation aggregationrule ago ahead algorithm alias alike all allocate allocation allow alone alpha
alphanumeric already also although alue always am amazon amazonaws amd64 ami among amount an anew annotate annotation
anonymous another answer any anything api apiextensions apigateway apiid apiserver app appear appl applicable
application applied applies appropriate approve appversion arch architecture archive are aren argo argocd argoproj args
argument arm64 arn around array as ask asm assign assignment associat associate association assum assumable assume
asynchronously at atlas attach attachment attempt attemptingtogrant attribute aurora auth authenticated authentication
authori authority authorization authorize auto automount availab availability available avoids awaiting away aws awsvpc
back backoff backup bad balancer bare base base64 basic basis batch be bearer because becauseno
becausetheresourcedoesnotexist become been before begin beginning begun behind belong below beside best beta better
between bigger bigint billed billing bin blank block blocker body bool boolean both bottlerocket bound boundary break
brief bring broken broker bucket buffer bug built bundle bus busy but by ca cache call caller came can canceled
cancellable canned cannot capabilities capability capacity carm carried carry case cause caveat cd cells certain
certificate certs chain chang change character chart check choose chosen cidr ciphertext claimed class client clock
close cloud cloudfront cloudwatchlogs cluster clusterrole clusterrolebindings cmd cn cname code com combination combined
come command comment commit common community compare comparison compatible complete components compression compute
concurrenct concurrency concurrent condition config configmap configur configuration configure confirm confirmation
conflict connect connection consecutive consequence consider const constraint contact contain container content context
continue contributor control controller conversion convert coordination copy core correct could couldn count cover
coverage cpu crash crd creat create creation credential cronjobs cross crt ctl cure current custom customer
customresourcedefinitions cycle daemonsets dangling dashboard data database date day db dbff deadline debug decide
declared decode decreas deduplication default define definition degraded delay delegationset delet delete
deletecollection deletion deletionpolicy deliberate delivery delta demands denial denied denies deny depend dependen
dependencies dependency dependent deploy deployment dereference deregister derived describe description deserializ
desire destination detach detail detect determine development device dial did didn diff differ difference different
digit disabl disable discovery disowns display distribution diverged dkr dns do docdb doctor document documentdb doesn
doesnotexist domain don done dot down downgrad downgrade dpanic drift drop dropped dry dualstack due dump duplicate
duration during dynamo dynamodb each earlier ec2 econnrefused econnreset ecr ecs edit effect effective egress either eks
elastic elasticache elasticfilesystem election else elsewhere email empty en enabl enable encoded encoding encountered
encryption endpoint engaged engine enoent enough ensure enter entity entries entry enum env environment eof ephemeral
ephemeralcontainers epipe equal err error escalate escalation escaped established eu even event eventbridge ever every
evidence exact example exceed except exception exclude exclusive exec execute execution executor exist existent exit
expect expire explain explanation explicit export exporter expression extending extension extra fail failure false
family fatal fault feature federated feedback fewer field fifo file filesystem fill filter final finalizer find finish
first fits fix flag float float64 flow flux fluxcd follow for forbidden force foreign form format formation forth
forwarded found frame free from fs fulfilled full func func1 func2 function further future gallery gate gateway gave gen
general generate generation generator get git github give given global go golang gone goroutine got gov gowrap1 gowrap2
gp2 gp3 grace grant graph greater group grows guards guess gzip had half hand handle handler handshake happens harmless
has hasn have haven he head header health healthcheck healthz held helm help here hides high higher hints history hold
host hostedzone hours how http hyphen i iam iamroleselectors icmp id identical identified identifier identifies
identifying identity identitybased if ignor ignore illegal image imds immediate immutable impaired impersonate
implemented import in inaccessible inactive include incompatible incomplete incorrect increase indentation index
individual inferred info ingress init initial initialisation initialising initializ initialization inline innodb input
insecure inside insights inspect install instance instanceprofile instead insufficient insync int int64 integer
integration intended interactive interface internal internet into invalid invoke io io1 io2 ip ipv4 ipv6 irsa is isn
issue issuer it item itself iwef january job jq json judgements just jwks k8s kafka keep kept key killed kind kms know
known kro kube kubebuilder kubeconfig kubectl kubelet kubernetes kustomize label labelled lack lambda large larger last
late later latest launch layer leader leaderelection leadership leading learn lease least leave left length lengthen
less let letter level lies lifecycle like limit limitexceeded line link list listener listens live liveness livez load
local localhost localstack locate location lock log logged logger logging long longer look lookup loop loopback
loosening lose lost low lower lowercase made main maintenance major make malformed manage management manager mandatory
manifest many map mapped mapping mariadb mark marshal masked masks master match material max maximum may maybe mean
meant meet mem member memcached memory mend mentions mesh message meta metadata method metrics might migrat min minimum
minio minor minute mirror misbehaving misconfigured miss misspelt mistakes mod mode modif modification modified modify
moment more most mount mounttarget move mq mrk msg much multiple multple must mutating mutatingwebhookconfigurations
mutually my mysql name namespace narrow nat nature nauthorized near need neglected neither neptune network never new
newer next nil no nobody node nodegroup non none nonexistent nor north nosuch not notauthorizedtoperform notfound
nothing notice notin now null number numeric obey object objection observe occur occurred oci of off offer often oidc
old older olm omits omitted on once one oom opaque open openapi openid openidconnectprovider operation operator opt
optimiz option optional or oracle orchestration order ordinary org organization origin orphaned orphans other otherwise
out outdated output outright outside over overdue overlap override overwrites own owner ownership package packed page
panic parameter parent parse part partial partition pass passphrase passw patch path pattern pay payload pc peer pend
per perform performance period periodic permanent permission permissionsboundary permit permitted person pg pgaudit
phase picks pin pipe pkg pl place placeholder plain plan planned platform platformapplication please plugin pod point
pointer polic policies policy pool populate port possible post postgres postgresql pre preemption prefer preferred
prefix prepar prerequisite present prevent previous principal printed prints prior priority private privilege probably
probe problem proc process product profile progress projected projection promptly proof properties property protect
protection protocol prove provid provide provider provisioned provisioning proxy proxyconnect prune public publish pull
purpose put qos quantity query queue quota quoted quotes raise random range rate rather raw rbac rcp rds reach read
reader readiness readonly ready readyz real reason reboot receive recent recipient recognize reconcile reconciler record
recover recoverable recovery recreate redacted redirect redis reduc reduce ref refer reference reflector refusal refuse
region register registry regular reject relationship release remain remove renam rendered renew repeat replace replica
replicasets replication report repository reque request requester requeued requeuing require reservation reserve reset
resett resiz resolution resolve resolver resort resource resourcebased resourcecontrol resp respond response restart
restor restore restrict result resync retain retention retries retry return retyped reuse review revision revived revoke
rewrite rewritten right rival role rolebindings roletrust roll rollout room root rotation route route53 rows rslvr rtb
rule run running runtime s3 sagemaker said same satisfied satisfy say scal scale schedule scheduler schema scheme scope
scp sdk search seccomp second secondary secret secretsmanager security see seem seen segmentation select selection
selector self selfsubjectaccessreviews selfsubjectreviews selfsubjectrulesreviews send sent separators sequence serve
server serverless service serviceaccount servicecontrol servicelinkedrole session set setting setup several sfn sg sh
sha256 shall share ships short shorten shorthand should show shown sibling sid side sidecar signal signature signers
signing sigs sigsegv silently simple simultaneously since single size skew skip skipped skipping slice slow small
smaller smithy snapshot snapshott snippet sns so socks some someone something soon source space spare spec special
specif specific specification specified specifies specify spelling spells split spread sql sqlserver sqs src sse stack
stacktrace stage stale stalled standalone standard stands start stat state statefulsets statement status stay steady
step still stop stopp storage store strategy stream string struct structure sts stuck sub subject submit subnet
subresource subscribed subscriber subscription succeed success successful such sufficient suffix suggests summary
supplied supply support sure surge svc swings switch symbol symmetric sync synonym syntax system table tag taggable
tagging taint take taken target tcp team temp template temporary ten terminal terminat terminate termination terms
terraform test text tgw than that the their them themselves then there these they this those though three threshold
throttl throttle through throughput thumbprint time timeout timestamp tls to together token told toleration too tool
toolkit toomanyrequests top topic total track trail traits transit transition transitional transport tried tries trouble
true trust try tsv ttl tune tuner turn twice two type udp uid umbrella unable unanswered unasked unassociated
unauthenticated unauthorized unavailable unchangeable undeclared undecodable undefined under underscore undo undone
unexpected unexplained unfinished unhealthy uninstalling unique units unknown unless unlisted unmanaged unmarshal
unmarshalling unmet unnamed unowned unprotect unproven unreachable unread unreadable unrecognized unresolved unsafe
unschedulable unset unsupported unsynced untag until untouched untrusted unusable unused up updat update upgrad upgrade
upon uppercase uri url us usable usage use user userdata usr usual utf8 uthori util utilruntime v1 v1alpha1 v1alpha2
v1beta1 v1beta2 v2 valid validate validation valkey value var variable velero verbs verdict verification verify version
very via view violation visibility visit volume vpc vpce vpcendpoint vpcid waf wait want warn was wasn watch way we web
webacl webhook website week well were west what whatever when where whether which whichever while white who whoami
whoever whole whose why widen wider wildcard will window wish with withanexplicitdeny withanexplicitdenyin withdraw
within without won words work workaround worker workload would wouldn wrapper write writer written wrong wrote wsdl x
x509 xml yaml yes yet you your yourself zero zip zone
`.match(/\S+/g) ?? [];
