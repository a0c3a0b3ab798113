- id: role-tags-not-updated
  kinds: [Role]
  says: A change to spec.tags never reaches the IAM role.
  fixedIn: 0.0.3
  fixedBy: '8330444'
  issue: 1119
  signs:
    - delta: [spec.tags]
    - object: [synced, edited]
      fields:
        spec.tags: set

- id: policy-update-not-implemented
  kinds: [Policy]
  says: The controller cannot update a Policy, so any difference, even in spec.tags, ends in a "not implemented" error.
  fixedIn: 0.0.4
  fixedBy: '871897e'
  issue: 1124
  signs:
    - error: 'not implemented'
      example: 'not implemented'
      strength: proven

- id: policy-document-not-updated
  kinds: [Policy]
  says: A change to spec.policyDocument never reaches IAM, though the Policy says it is synced.
  fixedIn: 0.0.9
  fixedBy: '8c2b466'
  signs:
    - object: [synced, edited]
      fields:
        spec.policyDocument: set

- id: policy-versions-block-deletion
  kinds: [Policy]
  says: The controller does not remove old versions of a policy before it deletes the policy, so IAM refuses the deletion.
  fixedIn: 0.0.9
  fixedBy: '8c2b466'
  signs:
    - error: 'DeleteConflict.{0,80}more than one version'
      example: 'DeleteConflict: This policy has more than one version.'
      object: [deleting]
      strength: proven

- id: trust-policy-url-encoded
  kinds: [Role]
  says: The controller overwrites spec.assumeRolePolicyDocument with the URL-encoded form that IAM returns, which IAM does not accept back.
  fixedIn: 0.0.14
  fixedBy: 'acd995e'
  signs:
    - fields:
        spec.assumeRolePolicyDocument: {like: '^%7B', example: '%7B%22Version%22'}
    - error: 'MalformedPolicyDocument'
      example: 'MalformedPolicyDocument: This policy contains invalid Json'
      fields:
        spec.assumeRolePolicyDocument: {like: '^%7B', example: '%7B%22Version%22'}
      strength: proven
    - loop: [spec.assumeRolePolicyDocument]

- id: empty-tag-list-sent
  kinds: [Role]
  says: The controller calls IAM to add or remove tags even when there are none, and IAM refuses the empty list.
  fixedIn: 0.0.15
  fixedBy: 'b751d91'
  brokenIn: 0.0.3
  brokenBy: '8330444'
  signs:
    - error: 'InvalidInput.{0,80}(tag.{0,60}(empty|null)|empty.{0,60}tag)'
      example: 'InvalidInput: The provided tag list must not be empty'
    - error: 'missing required field, (Tag|Untag)RoleInput'
      example: 'missing required field, UntagRoleInput.TagKeys'

- id: policy-lacks-list-policy-tags
  kinds: [Policy]
  says: The recommended IAM policy lacks iam:ListPolicyTags, so a Policy cannot sync.
  inPolicy: true
  workaround: Allow iam:ListPolicyTags in the controller's IAM role. An upgrade does not change that role.
  fixedIn: 0.0.16
  fixedBy: '67a8aa1'
  brokenIn: 0.0.4
  brokenBy: '871897e'
  issue: 1296
  signs:
    - error: 'not authorized to perform: iam:ListPolicyTags\b'
      example: 'User: arn:aws:sts::111122223333:assumed-role/ack/s is not authorized to perform: iam:ListPolicyTags on resource: demo'

- id: tag-order
  kinds: [Role, Policy]
  says: The controller compares spec.tags in order, so the same tags in another order count as a change on every sync.
  fixedIn: 0.0.22
  fixedBy: '2e1520f'
  issue: 1503
  signs:
    - loop: [spec.tags]

- id: boundary-not-updated
  kinds: [Role]
  says: A change to spec.permissionsBoundary never reaches the IAM role.
  fixedIn: 0.0.22
  fixedBy: '61d1230'
  signs:
    - delta: [spec.permissionsBoundary]
    - object: [synced, edited]
      fields:
        spec.permissionsBoundary: set

- id: policy-lacks-role-boundary
  kinds: [Role]
  says: The recommended IAM policy lacks iam:PutRolePermissionsBoundary, so a change to spec.permissionsBoundary is denied.
  inPolicy: true
  workaround: 'Allow iam:PutRolePermissionsBoundary in the controller''s IAM role, only on the roles that it manages and for the boundaries that you approve. An upgrade does not change that role.'
  fixedIn: 0.1.1
  fixedBy: '61e59f9'
  brokenIn: 0.0.22
  brokenBy: '61d1230'
  signs:
    - error: 'not authorized to perform: iam:PutRolePermissionsBoundary\b'
      example: 'User: arn:aws:sts::111122223333:assumed-role/ack/s is not authorized to perform: iam:PutRolePermissionsBoundary on resource: demo'

- id: policy-lacks-user-boundary
  kinds: [User]
  says: The recommended IAM policy lacks iam:PutUserPermissionsBoundary, so a change to spec.permissionsBoundary is denied.
  inPolicy: true
  workaround: 'Allow iam:PutUserPermissionsBoundary in the controller''s IAM role, only on the users that it manages and for the boundaries that you approve. An upgrade does not change that role.'
  fixedIn: 0.1.1
  fixedBy: 'f528ed1'
  brokenIn: 0.0.22
  brokenBy: '61d1230'
  signs:
    - error: 'not authorized to perform: iam:PutUserPermissionsBoundary\b'
      example: 'User: arn:aws:sts::111122223333:assumed-role/ack/s is not authorized to perform: iam:PutUserPermissionsBoundary on resource: demo'

- id: inline-policies-all-replaced
  kinds: [Role, User, Group]
  says: When any item of spec.inlinePolicies differs, the controller takes the unchanged ones for removed too, and deletes them from IAM.
  fixedIn: 1.1.2
  fixedBy: '2fb6c79'
  brokenIn: 1.1.0
  brokenBy: 'b80ed37'
  issue: 1735
  harm: deletes
  signs:
    - delta: [spec.inlinePolicies]

- id: trust-policy-not-updated
  kinds: [Role]
  says: A change to spec.assumeRolePolicyDocument never reaches IAM, and the Role says it is synced even if the new document is invalid.
  fixedIn: 1.2.0
  fixedBy: 'a8a6393'
  issue: 1448
  signs:
    - delta: [spec.assumeRolePolicyDocument]
      object: [edited]
    - object: [synced, edited]
      fields:
        spec.assumeRolePolicyDocument: set

- id: policy-lacks-update-trust
  kinds: [Role]
  says: The recommended IAM policy lacks iam:UpdateAssumeRolePolicy, so a Role fails whenever spec.assumeRolePolicyDocument differs from what IAM returns.
  inPolicy: true
  workaround: 'Allow iam:UpdateAssumeRolePolicy in the controller''s IAM role, only on the roles that it manages. It then overwrites each trust policy with the spec, so compare the two first. An upgrade does not change that role.'
  fixedIn: 1.2.1
  fixedBy: '0592358'
  brokenIn: 1.2.0
  brokenBy: 'a8a6393'
  issue: 1765
  signs:
    - error: 'not authorized to perform: iam:UpdateAssumeRolePolicy\b'
      example: 'User: arn:aws:sts::111122223333:assumed-role/ack/s is not authorized to perform: iam:UpdateAssumeRolePolicy on resource: demo'

- id: role-description-dropped
  kinds: [Role]
  says: Just after it creates a role, the controller removes spec.description from the object, because IAM leaves it out of its answer.
  fixedIn: 1.2.2
  fixedBy: 'fedc7a4'
  issue: 1772
  signs:
    - delta: [spec.description]
      fields:
        spec.description: unset
      strength: hint

- id: role-inline-policy-deleted
  kinds: [Role]
  says: >-
    When an item of spec.inlinePolicies is edited, the controller writes it and then deletes it, so the role loses those
    permissions until the next sync.
  workaround: 'Avoid editing spec.inlinePolicies on this version. If you must, give the changed item a new name in the same edit, and check in IAM afterwards that every inline policy is still there.'
  fixedIn: 1.2.3
  fixedBy: '3f75c59'
  brokenIn: 1.1.0
  brokenBy: 'b80ed37'
  issue: 1824
  harm: deletes
  signs:
    - delta: [spec.inlinePolicies]
    - object: [synced, edited]
      fields:
        spec.inlinePolicies: set

- id: group-inline-policy-deleted
  kinds: [Group]
  says: >-
    When an item of spec.inlinePolicies is edited, the controller writes it and then deletes it, so the group loses
    those permissions until the next sync.
  workaround: 'Avoid editing spec.inlinePolicies on this version. If you must, give the changed item a new name in the same edit, and check in IAM afterwards that every inline policy is still there.'
  fixedIn: 1.2.4
  fixedBy: '43d0ea8'
  brokenIn: 1.1.0
  brokenBy: '2ad6169'
  harm: deletes
  signs:
    - delta: [spec.inlinePolicies]
    - object: [synced, edited]
      fields:
        spec.inlinePolicies: set

- id: user-inline-policy-deleted
  kinds: [User]
  says: >-
    When an item of spec.inlinePolicies is edited, the controller writes it and then deletes it, so the user loses those
    permissions until the next sync.
  workaround: 'Avoid editing spec.inlinePolicies on this version. If you must, give the changed item a new name in the same edit, and check in IAM afterwards that every inline policy is still there.'
  fixedIn: 1.2.6
  fixedBy: '6cf7cdf'
  brokenIn: 1.1.0
  brokenBy: '6aba0d1'
  issue: 1906
  harm: deletes
  signs:
    - delta: [spec.inlinePolicies]
    - object: [synced, edited]
      fields:
        spec.inlinePolicies: set

- id: trust-policy-compared-as-text
  kinds: [Role]
  says: >-
    spec.assumeRolePolicyDocument is compared as text with IAM's compact form, so a trust policy with white space is
    rewritten on every sync.
  workaround: Write spec.assumeRolePolicyDocument on one line without spaces, in the order in which IAM returns it.
  fixedIn: 1.3.1
  fixedBy: 'b94c178'
  brokenIn: 1.2.0
  brokenBy: 'a8a6393'
  issue: 1837
  comparesAsText: true
  signs:
    - loop: [spec.assumeRolePolicyDocument]

- id: role-waits-for-description
  kinds: [Role]
  says: With spec.description unset or empty, the controller waits for IAM to supply one, so the Role never becomes synced and is retried every few seconds.
  workaround: Set spec.description to a text that is not empty.
  fixedIn: 1.3.6
  fixedBy: 'ae12460'
  brokenIn: 1.2.2
  brokenBy: 'fedc7a4'
  issue: 1919
  signs:
    - object: [late-initialising]
      fields:
        spec.description: unset
    - object: [late-initialising]
      fields:
        spec.description: ['']
    - error: 'Late initialization did not complete'
      example: 'Late initialization did not complete, requeuing with delay of 5 seconds'
      fields:
        spec.description: unset
      strength: proven

- id: policy-waits-for-description
  kinds: [Policy]
  says: With spec.description unset or empty, the controller waits for IAM to supply one, so the Policy never becomes synced and is retried every few seconds.
  workaround: 'Set spec.description on each new Policy. IAM cannot change the description of an existing policy, and making it again takes its permissions away meanwhile, so leave those as they are.'
  fixedIn: 1.3.6
  fixedBy: 'ae12460'
  brokenIn: 0.0.2
  brokenBy: '1b2d711'
  issue: 1932
  signs:
    - object: [late-initialising]
      fields:
        spec.description: unset
    - object: [late-initialising]
      fields:
        spec.description: ['']
    - error: 'Late initialization did not complete'
      example: 'Late initialization did not complete, requeuing with delay of 5 seconds'
      fields:
        spec.description: unset
      strength: proven

- id: thumbprints-unset
  kinds: [OpenIDConnectProvider]
  says: With spec.thumbprints unset, the controller sees the thumbprint that IAM chose as a change and sends an update without any, which fails.
  workaround: Set spec.thumbprints to the list that IAM shows for the provider.
  fixedIn: 1.5.2
  fixedBy: '79b2e7a'
  issue: 2450
  signs:
    - error: 'UpdateOpenIDConnectProviderThumbprint|ThumbprintList'
      example: 'missing required field, UpdateOpenIDConnectProviderThumbprintInput.ThumbprintList.'
      fields:
        spec.thumbprints: unset
      strength: proven
    - loop: [spec.thumbprints]
      fields:
        spec.thumbprints: unset

- id: trust-policy-list-order
  kinds: [Role]
  says: IAM reorders lists in a trust policy, such as its principals, and the controller takes that for a change to spec.assumeRolePolicyDocument and rewrites it on every sync.
  workaround: Write the lists in spec.assumeRolePolicyDocument in the order in which IAM returns them.
  fixedIn: 1.6.4
  fixedBy: 'cf47f63'
  brokenIn: 1.3.1
  brokenBy: 'b94c178'
  issue: 2875
  signs:
    - loop: [spec.assumeRolePolicyDocument]

- id: policy-document-compared-as-text
  kinds: [Policy]
  says: The controller compares spec.policyDocument as text, so a document that IAM returns in another layout gets a new policy version on every sync.
  fixedIn: 1.7.1
  fixedBy: '406d9c6'
  brokenIn: 0.0.9
  brokenBy: '8c2b466'
  comparesAsText: true
  signs:
    - loop: [spec.policyDocument]
