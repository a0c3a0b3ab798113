# The errors with which a controller refuses a flag, and exits. The first entry that matches wins.
# `problem` is unknown (this version has no such flag), missing or invalid. Without `flag`, the pattern captures it.

- match: '/(?:unknown flag|flag provided but not defined): --?([\w-]+)/'
  problem: unknown
  examples:
    - 'unknown flag: --enable-carm'

- match: '/unknown shorthand flag: ''.'' in -([\w-]+)/'
  problem: unknown
  examples:
    - "unknown shorthand flag: 'e' in -enable-carm"

- match: '/flag needs an argument: --?([\w-]+)/'
  problem: missing
  examples:
    - 'flag needs an argument: --aws-region'

- match: /AWS region is missing/
  problem: missing
  flag: aws-region
  examples:
    - unable to start service controller as AWS region is missing

- match: /account ID is nil/
  problem: missing
  flag: aws-account-id
  examples:
    - unable to start service controller as account ID is nil

- match: /empty webhook server address/
  problem: missing
  flag: webhook-server-addr
  examples:
    - empty webhook server address

- match: /invalid argument ".{0,500}" for "(?:-\w, )?--([\w-]+)" flag/
  problem: invalid
  examples:
    - invalid argument "yes" for "--enable-carm" flag

- match: /invalid value for flag '([\w-]+)'/
  problem: invalid
  examples:
    - invalid value for flag 'deletion-policy'

- match: /error overriding feature gates|cannot enable feature gate '/
  problem: invalid
  flag: feature-gates
  examples:
    - 'error overriding feature gates: unknown gate'

- match: '/invalid resource tag: /'
  problem: invalid
  flag: resource-tags
  examples:
    - 'invalid resource tag: team'

- match: /invalid service endpoint\. /
  problem: invalid
  flag: aws-endpoint-url
  examples:
    - invalid service endpoint. Please check it

- match: /invalid identity endpoint\. /
  problem: invalid
  flag: aws-identity-endpoint-url
  examples:
    - invalid identity endpoint. Please check it

- match: /using an unsafe endpoint is not allowed/
  problem: missing
  flag: allow-unsafe-aws-endpoint-urls
  examples:
    - using an unsafe endpoint is not allowed

- match: /Unable to parse watch namespaces/
  problem: invalid
  flag: watch-namespace
  examples:
    - Unable to parse watch namespaces

- match: /Unable to parse webhook server address/
  problem: invalid
  flag: webhook-server-addr
  examples:
    - Unable to parse webhook server address

- match: /error parsing reconcile resources/
  problem: invalid
  flag: reconcile-resources
  examples:
    - error parsing reconcile resources
