- id: network-policy-sources-ignored
  kinds: [SecurityPolicy]
  says: Only some keys of a network policy are compared, so a change to SourceVPCEs or SourceServices alone in spec.policy is never sent.
  fixedIn: 0.4.1
  fixedBy: '0747e63'
  signs:
    - object: [synced, edited]
      fields:
        spec.policy: { like: 'Source(VPCEs|Services)', example: '[{"SourceVPCEs":["vpce-0abc"]}]' }
