/** The topics that a full diagnosis covers. */
export const TOPICS = ['crds', 'fields', 'resources', 'rbac'] as const;

/**
 * A topic is a group of checks. A command requests one or more topics. `manifests` marks the checks that need no
 * cluster, and the `repository` topic runs those checks on each manifest.
 */
export type Topic = (typeof TOPICS)[number] | 'upgrade' | 'manifests' | 'repository' | 'changes';
