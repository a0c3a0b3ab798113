- id: activation-no-update
  kinds: [CertificateAuthorityActivation]
  says: The controller has no update for an activation, so any difference from AWS fails as not implemented.
  fixedIn: 0.0.5
  fixedBy: 'd47bdd6'
  signs:
    - error: '\bnot implemented\b'
      example: 'not implemented'
      strength: proven

- id: authority-left-active
  kinds: [CertificateAuthority]
  says: Deleting an activation does not disable its authority, so AWS then refuses to delete the authority.
  fixedIn: 0.0.7
  fixedBy: '3973915'
  brokenIn: 0.0.4
  brokenBy: '598844e'
  signs:
    - error: 'InvalidStateException'
      example: 'InvalidStateException: The certificate authority must be in the DISABLED state to be deleted.'
      object: [deleting]

- id: authority-defaults-differ
  kinds: [CertificateAuthority]
  says: The defaults that AWS gives spec.usageMode, spec.keyStorageSecurityStandard and spec.revocationConfiguration count as drift at each reconcile.
  fixedIn: 0.0.8
  fixedBy: '402cc24'
  signs:
    - loop: [spec.usageMode, spec.keyStorageSecurityStandard, spec.revocationConfiguration]

- id: authority-tags-ignored
  kinds: [CertificateAuthority]
  says: A change to spec.tags is never sent to AWS, though the authority says that it is synced.
  fixedIn: 0.0.8
  fixedBy: '402cc24'
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: activation-disabled-ignored
  kinds: [CertificateAuthorityActivation]
  says: An activation made with spec.status DISABLED leaves the authority active.
  fixedIn: 0.0.10
  fixedBy: '6fdd95a'
  brokenIn: 0.0.5
  brokenBy: 'd47bdd6'
  signs:
    - object: [synced]
      fields:
        spec.status: [DISABLED]

- id: revocation-defaults-differ
  kinds: [CertificateAuthority]
  says: A spec.revocationConfiguration that gives only some settings differs from the full one that AWS returns, at each reconcile.
  fixedIn: 0.0.12
  fixedBy: '76ed80a'
  brokenIn: 0.0.8
  brokenBy: '402cc24'
  signs:
    - loop: [spec.revocationConfiguration]

- id: certificate-issued-again
  kinds: [Certificate]
  says: The controller fetches the certificate before it is ready, loses its ARN when that fails, and issues another at each retry.
  fixedIn: 0.0.12
  fixedBy: '0d1295e'
  brokenIn: 0.0.10
  brokenBy: '3c67b08'
  harm: orphans
  signs:
    - error: 'RequestInProgressException'
      example: 'RequestInProgressException: The request to issue the certificate is still in progress.'
      fields:
        status.ackResourceMetadata.arn: unset
    - object: [created-twice]

- id: authority-assumed-defaults
  kinds: [CertificateAuthority]
  says: Without spec.usageMode or spec.keyStorageSecurityStandard, the controller assumes fixed defaults, and reports a forbidden change where AWS uses others.
  fixedIn: 0.0.15
  fixedBy: '4a85bf6'
  brokenIn: 0.0.8
  brokenBy: '402cc24'
  signs:
    - error: 'Immutable Spec fields have been modified.{0,60}(KeyStorageSecurityStandard|UsageMode)'
      example: 'Immutable Spec fields have been modified: KeyStorageSecurityStandard'
      strength: hint

- id: authority-not-ready-terminal
  kinds: [Certificate, CertificateAuthorityActivation]
  says: If the authority is not ready yet, the error is taken as terminal, and the object is not tried again once it is.
  workaround: Once the authority is ready, restart the controller so that it tries again.
  needs: restart
  ifExternal: Wait until the authority is ready.
  fixedIn: 0.0.15
  fixedBy: 'b9ab674'
  signs:
    - error: 'InvalidStateException'
      example: 'InvalidStateException: The certificate authority is not in a valid state for issuing certificates'
      object: [terminal]

- id: delete-needs-secret
  kinds: [Certificate]
  says: Each read writes the certificate to its Secret, so if the Secret is deleted first the object cannot finish deleting.
  fixedIn: 0.0.16
  fixedBy: '4ca5eaa'
  brokenIn: 0.0.12
  brokenBy: '0d1295e'
  signs:
    - error: 'secret.{0,80}not found'
      example: 'kubernetes secret not found'
      object: [deleting]
