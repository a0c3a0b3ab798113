- id: no-synced-condition
  kinds: [Domain]
  says: The domain is not read again after it is created, so status.processing stays true and the endpoint never appears.
  fixedIn: 0.0.2
  fixedBy: 'a6bff3c'
  signs:
    - fields:
        status.processing: [true]
        status.endpoint: unset
        status.endpoints: unset

- id: update-not-implemented
  kinds: [Domain]
  says: The controller cannot update a domain at all, so any difference from the spec, even a default that AWS filled in, ends in an error.
  fixedIn: 0.0.25
  fixedBy: '2c18097'
  issue: 1181
  signs:
    - error: 'not implemented'
      example: 'not implemented'
      strength: proven

- id: newer-fields-not-sent
  kinds: [Domain]
  says: Updates leave out spec.ipAddressType, spec.offPeakWindowOptions, spec.softwareUpdateOptions, spec.aimlOptions and the standby setting, so they never converge.
  fixedIn: 1.0.9
  fixedBy: '24dc713'
  brokenIn: 0.0.28
  brokenBy: 'e9b2de3'
  issue: 2219
  signs:
    - loop: [spec.ipAddressType, spec.offPeakWindowOptions, spec.softwareUpdateOptions, spec.aimlOptions, spec.clusterConfig.multiAZWithStandbyEnabled, spec.autoTuneOptions.useOffPeakWindow]

- id: saml-timeout-panic
  kinds: [Domain]
  says: The controller panics after updating a domain on which SAML was once enabled and is now off, because AWS reports no session timeout.
  fixedIn: 1.0.15
  fixedBy: '2ddc6cf'
  brokenIn: 1.0.4
  brokenBy: '090f677'
  issue: 2582
  signs:
    - panic: customUpdateDomain

- id: auto-tune-schedule-loop
  kinds: [Domain]
  says: Auto-Tune schedules are written into spec.autoTuneOptions.maintenanceSchedules after an update but never read back, so the domain is updated again and again.
  fixedIn: 1.1.1
  fixedBy: '992b99e'
  brokenIn: 0.0.25
  brokenBy: '2c18097'
  issue: 2590
  signs:
    - loop: [spec.autoTuneOptions.maintenanceSchedules]

- id: spec-overwritten-while-processing
  kinds: [Domain]
  says: While the domain or Auto-Tune is busy, the observed values are handed back as the spec, so spec.autoTuneOptions.desiredState or a pending edit can be overwritten.
  fixedIn: 1.1.1
  fixedBy: '992b99e'
  brokenIn: 1.0.9
  brokenBy: '24dc713'
  signs:
    - loop: [spec.autoTuneOptions.desiredState]
    - fields:
        spec.autoTuneOptions.desiredState: { like: '_IN_PROGRESS$', example: 'DISABLE_IN_PROGRESS' }

- id: tags-ignored
  kinds: [Domain]
  says: Tags are set only at creation, so a later change to spec.tags never reaches the domain.
  fixedIn: 1.2.2
  fixedBy: '1d12d9e'
  issue: 2718
  signs:
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: resync-every-minute
  kinds: [Domain]
  says: Every domain is read again each minute whatever resync period is set, so an account with many domains is throttled.
  fixedIn: 1.2.4
  fixedBy: 'fd8fbea'
  brokenIn: 0.0.2
  brokenBy: 'a6bff3c'
  issue: 2218
  signs:
    - error: 'Throttling|Rate exceeded'
      example: 'ThrottlingException: Rate exceeded'

- id: master-user-loop
  kinds: [Domain]
  says: AWS never reports spec.advancedSecurityOptions.masterUserOptions, so it always looks changed and the domain is updated again and again.
  fixedIn: 1.3.0
  fixedBy: 'af3d272'
  brokenIn: 0.0.25
  brokenBy: '2c18097'
  signs:
    - loop: [spec.advancedSecurityOptions.masterUserOptions]

- id: access-policy-text-loop
  kinds: [Domain]
  says: The text of spec.accessPolicies is compared with the reformatted policy that AWS returns, so the domain is updated again and again.
  workaround: Write spec.accessPolicies exactly as AWS returns it.
  fixedIn: 1.3.0
  fixedBy: 'af3d272'
  brokenIn: 0.0.25
  brokenBy: '2c18097'
  signs:
    - loop: [spec.accessPolicies]
      fields:
        spec.accessPolicies: set
