- kinds: [Distribution]
  source: the API reference for DistributionConfig
  rules:
    - each: distributionConfig
      field: [defaultCacheBehavior.targetOriginID, 'cacheBehaviors.items[].targetOriginID']
      among: ['origins.items[].id', 'originGroups.items[].id']
      demand: be the id of an origin or an origin group
      remedy: Correct {field}, or add the origin.
    - { each: distributionConfig, field: ['origins.items[].id', 'cacheBehaviors.items[].pathPattern'], unique: true }
    - {
        field: 'distributionConfig.origins.items[].domainName',
        not: '[:/]',
        demand: 'be a host name, with no scheme, port or path',
      }
    - {
        field: 'distributionConfig.origins.items[].originPath',
        pattern: '^/.*[^/]$',
        demand: 'begin with a slash, and not end in one',
      }
    - {
        each: distributionConfig,
        when: { aliases.items: true },
        forbids: [viewerCertificate.cloudFrontDefaultCertificate],
        remedy: 'Remove {field}, and give a certificate that covers the aliases.',
      }
    - field: distributionConfig.viewerCertificate.acmCertificateARN
      not: '^arn:aws:acm:(?:[a-t]|us-west|us-east-2)'
      demand: be a certificate in us-east-1
      remedy: Request the certificate in us-east-1, wherever the origin is.
    - {
        each: &behaviours [distributionConfig.defaultCacheBehavior, 'distributionConfig.cacheBehaviors.items[]'],
        atMostOne: [cachePolicyID, forwardedValues],
        requires: [cachePolicyID, forwardedValues],
      }
    - { each: *behaviours, when: { cachePolicyID: false }, field: [minTTL, defaultTTL], atMost: maxTTL }
