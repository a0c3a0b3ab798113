- id: cache-policy-quantities
  kinds: [CachePolicy]
  says: The controller leaves out the count that CloudFront needs with each list of headers, cookies or query strings, so such a policy fails validation.
  fixedIn: 0.0.8
  fixedBy: '916558e'
  issue: 2025
  signs:
    - error: 'missing required field.{0,160}\.Quantity'
      example: 'InvalidParameter: missing required field, CreateCachePolicyInput.CachePolicyConfig.ParametersInCacheKeyAndForwardedToOrigin.HeadersConfig.Headers.Quantity.'
      strength: proven

- id: policy-lacks-actions
  kinds: [Function, OriginRequestPolicy, ResponseHeadersPolicy]
  says: The recommended IAM policy covers only distributions and cache policies, so every call for this kind is denied.
  inPolicy: true
  workaround: Allow the cloudfront actions for this kind in the controller's IAM role.
  fixedIn: 0.0.10
  fixedBy: 'eab2b1f'
  issue: 2040
  signs:
    - error: 'not authorized to perform: cloudfront:[A-Za-z]{3,8}(Function|OriginRequestPolicy|ResponseHeadersPolicy)'
      example: 'AccessDenied: User: ack is not authorized to perform: cloudfront:DescribeFunction'

- id: distribution-synced-early
  kinds: [Distribution]
  says: The distribution says that it is synced while CloudFront is still deploying it, and status.status stays InProgress.
  fixedIn: 1.0.8
  fixedBy: '3294978'
  signs:
    - object: [synced]
      fields:
        status.status: [InProgress]

- id: distribution-delete-enabled
  kinds: [Distribution]
  says: The controller does not disable a distribution before it deletes it, so CloudFront refuses and the deletion hangs.
  fixedIn: 1.0.8
  fixedBy: 'a3145de'
  issue: 2168
  signs:
    - error: 'DistributionNotDisabled'
      example: 'DistributionNotDisabled: The distribution you are trying to delete has not been disabled.'
      strength: proven

- id: distribution-status-stale
  kinds: [Distribution]
  says: An update that changes only tags, or that has to wait, writes the old status back, so status.status and status.eTag fall behind AWS.
  fixedIn: 1.3.2
  fixedBy: 'dc55632'
  brokenIn: 1.0.8
  brokenBy: '3294978'
  signs:
    - loop: [spec.tags]
      fields:
        status.status: [InProgress]
    - object: [synced]
      fields:
        status.status: [InProgress]

- id: function-never-published
  kinds: [Function]
  says: The controller never publishes a function, so new code stays in the development stage and distributions cannot use it.
  fixedIn: 1.4.0
  fixedBy: '0f01022'
  issue: 2041
  signs:
    - object: [synced]
      fields:
        status.functionSummary.status: [UNPUBLISHED]

- id: update-lacks-defaults
  kinds: [Distribution]
  says: An update sends only what spec.distributionConfig holds, but CloudFront then demands fields that were optional at creation, and refuses it.
  workaround: Add the field that the error names to spec.distributionConfig, with the value that the distribution has now.
  issue: 2461
  signs:
    - error: 'IllegalUpdate.{0,160}(required for updates|missing for the resource|are missing|is missing|is required)'
      example: 'IllegalUpdate: OriginReadTimeout is required for updates'
    - error: 'InvalidArgument.{0,20}The parameter \w{2,40} is required'
      example: 'InvalidArgument: The parameter MinTTL is required.'
      fields:
        status.id: set
