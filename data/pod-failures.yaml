# What to change in a controller's chart values when its pod does not run.
# The first regular expression that is found in "REASON MESSAGE", as Kubernetes reports them, wins.
# `step` completes the sentence "In the controller's chart values, ...".
- pattern: '^OOMKilled'
  step: raise resources.limits.memory. The controller caches every object that it watches, so narrowing watchNamespace helps too
- pattern: 'exec format error|no match for platform|no matching manifest'
  step: set deployment.nodeSelector to a kubernetes.io/arch that the image is built for, or mirror all of the image's platforms
- pattern: 'Image[^]*(?:toomanyrequests|429 Too Many|[Rr]ate exceeded|[Dd]ata limit)'
  step: point image.repository at a mirror or a pull-through cache, as the registry limits anonymous pulls
- pattern: 'Image[^]*(?:not found|manifest unknown)|^InvalidImageName'
  step: correct image.repository and image.tag. Newer tags have no leading v, and older ones do
- pattern: 'Image[^]*(?:[Uu]nauthorized|Forbidden|denied|no basic auth)'
  step: set image.pullSecrets, or let the node's role pull from image.repository
- pattern: '^(?:ErrImage|ImagePull)'
  step: check image.repository and image.tag. A node with no way to the internet needs a mirror there, and a private one may need image.pullSecrets
- pattern: "^CreateContainerConfigError[^]*(?:secret|configmap|couldn't find key)"
  ignoreCase: true
  step: correct aws.credentials.secretName or deployment.extraEnvVars, unless you create the Secret or ConfigMap that Kubernetes names
- pattern: 'Insufficient (?:cpu|memory)|Too many pods'
  step: lower resources.requests, unless you add a node with room
- pattern: '^Unschedulable[^]*(?:taint|affinity|selector)'
  step: set deployment.tolerations, deployment.nodeSelector or deployment.affinity so that a node fits
- pattern: 'exceeded quota|failed quota'
  step: fit resources.requests and resources.limits to the namespace's ResourceQuota
