/** The parts of a whole diagnosis. */
export const TOPICS = ['crds', 'fields', 'resources', 'rbac'] as const;

/**
 * The group that a check belongs to. A command asks for one topic, or for several. `manifests` marks the checks that need
 * nothing from a cluster: `repository` runs them on each of its manifests.
 */
export type Topic = (typeof TOPICS)[number] | 'upgrade' | 'manifests' | 'repository' | 'changes';

/** The other topics that help to answer one. They are added only if the request does not ask for them itself. */
export interface RelatedTopics {
  /** They count as asked for. */
  required?: Topic[];
  /** Their findings are reported only as the causes of others. */
  causes?: Topic[];
  /** Their findings are reported, and their gaps do not change the exit code. */
  optional?: Topic[];
}

export const RELATED_TOPICS: Partial<Record<Topic, RelatedTopics>> = {
  // A stuck object may lack a permission, or have lost a field. A CRD matters to it only as the cause of a crash.
  resources: { required: ['rbac'], causes: ['crds'], optional: ['fields'] },
};
