// What ACK's runtime does, by version. Its flags and feature gates are in the atlas of ACK's releases.

export interface Behaviour {
  /** The first runtime version with this behaviour. */
  since: string;
  /** The runtime version that removed it. */
  until?: string;
  /** A feature gate that must be on as well. */
  gate?: string;
  /** The commit of aws-controllers-k8s/runtime that introduced it. */
  source: string;
}

export const BEHAVIOURS = {
  /** An AdoptedResource object adopts an AWS resource. 829d005 removed the kind. */
  'adopted-resource': { since: '0.1.0', until: '0.53.0', source: '67f49bb' },
  'deletion-policy': { since: '0.22.0', source: '201f68a' },
  /** A synced object is reconciled again, by default every ten hours. */
  'periodic-resync': { since: '0.24.0', source: '3b2bc34' },
  /** Annotations on the controller's own namespace are read. */
  'own-namespace-annotations': { since: '0.29.2', source: '5ce3c59' },
  /** A Secret reference with no namespace means the object's own. Before, it meant `default`. */
  'secret-in-own-namespace': { since: '0.33.0', source: 'e566808' },
  /** A reference may point to another namespace. */
  'cross-namespace-references': { since: '0.36.0', source: 'a132c88' },
  /** A namespace's team-id annotation chooses the role. */
  'team-roles': { since: '0.38.0', gate: 'TeamLevelCARM', source: '96a54b3' },
  'read-only': { since: '0.39.0', gate: 'ReadOnlyResources', source: 'b1d15c4' },
  'adoption-by-annotation': { since: '0.40.0', gate: 'ResourceAdoption', source: '4d78380' },
  /** Deleting an object that lacks ACK's finalizer never deletes an AWS resource. */
  'spares-unowned': { since: '0.41.0', source: '6059412' },
  'adopt-or-create': { since: '0.45.0', gate: 'ResourceAdoption', source: '910ed2a' },
  /** An AWS error midway through a create removes the finalizer, so the retry fails with "already exists". */
  'failed-create-disowns': { since: '0.49.0', source: '7ec3ad0' },
  /** A FieldExport is not evaluated when its source changes. 95428e7, the first commit after 0.61.0, ends that. */
  'export-ignores-source': { since: '0.51.0', until: '0.61.1', source: '445c03f' },
  'ready-condition': { since: '0.53.0', source: '39173f3' },
  /** An object whose region or account has changed is neither updated nor deleted. */
  'drift-guards': { since: '0.53.0', source: 'c101a18' },
  'role-selectors': { since: '0.53.0', gate: 'IAMRoleSelector', source: '46340f7' },
  /** Namespace annotations are read even if cross-account resource management (CARM) would ignore them. */
  'role-selector-reads-namespaces': { since: '0.54.0', gate: 'IAMRoleSelector', source: '10474d5' },
  /** An IAMRoleSelector's resourceLabelSelector is read. */
  'role-selector-labels': { since: '0.57.0', gate: 'IAMRoleSelector', source: '7960c4c' },
  'partition-in-status': { since: '0.59.0', source: '25c1b63' },
  /** A bad adoption annotation shows in the status, and not only in the log. */
  'terminal-adoption-errors': { since: '0.59.0', source: '2371951' },
  /** References across namespaces can be switched off. */
  'cross-namespace-switch': { since: '0.60.0', source: '0e3ba69' },
  /** An annotation keeps fields out of every update. The source is the head of its pull request, 256. */
  'ignore-field-drift': { since: '0.62.0', gate: 'IgnoreFieldDrift', source: '467b03b' },
} satisfies Record<string, Behaviour>;

export type RuntimeFeature = keyof typeof BEHAVIOURS;
