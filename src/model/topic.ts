/** The topics that a full diagnosis covers. */
export const TOPICS = ['crds', 'fields', 'resources', 'rbac'] as const;

/**
 * A topic is a group of checks. A command requests one or more topics. `manifests` marks the checks that need no
 * cluster, and the `repository` topic runs those checks on each manifest.
 */
export type Topic = (typeof TOPICS)[number] | 'upgrade' | 'manifests' | 'repository' | 'changes';

/** Other topics whose checks also run for a topic. Ignored for any that the request already includes. */
export interface RelatedTopics {
  /** Treated as if they had been requested. */
  required?: Topic[];
  /** Their findings are reported only if they cause another finding. */
  causes?: Topic[];
  /** Their findings are reported, and their gaps do not change the exit code. */
  optional?: Topic[];
}

export const RELATED_TOPICS: Partial<Record<Topic, RelatedTopics>> = {
  // A stuck object may lack a permission or have lost a field. CRDs matter only if they make its controller crash.
  resources: { required: ['rbac'], causes: ['crds'], optional: ['fields'] },
};
