- id: firewall-no-update
  kinds: [Firewall]
  says: The controller has no update for a firewall, so a new spec.firewallPolicyARN, or spec.subnetMappings in another order than in AWS, fails as not implemented.
  fixedIn: 0.0.5
  fixedBy: '527f748'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven
