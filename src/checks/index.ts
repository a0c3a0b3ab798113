import type { Check } from '../model/check.ts';
import type { FindingOf } from '../model/code.ts';
import { capabilityBehindCrds, capabilityBehindObjects } from './controllers/capability-unhealthy.ts';
import { downControllers } from './controllers/controller-down.ts';
import { overlappingControllers } from './controllers/controller-overlap.ts';
import { misconfiguredControllers } from './controllers/controller-misconfigured.ts';
import { panics } from './controllers/controller-panic.ts';
import { undecodableObjects } from './controllers/object-undecodable.ts';
import { stuckRollouts } from './controllers/rollout-stuck.ts';
import { missingServiceAccounts } from './controllers/service-account-missing.ts';
import { missingWatchedCrds } from './controllers/watched-crd-missing.ts';
import { absentControllers, objectsWithoutController } from './crds/controller-absent.ts';
import { missingCrds } from './crds/crd-missing.ts';
import { orphanedCrds } from './crds/crd-orphaned.ts';
import { differingCrds, newerCrds } from './crds/crd-differs.ts';
import { terminatingCrds, terminatingKinds } from './crds/crd-terminating.ts';
import { unsafeUpgrades } from './crds/crd-upgrade-unsafe.ts';
import { mismatchedImages } from './crds/image-mismatch.ts';
import { droppedFields } from './fields/field-dropped.ts';
import { unrestoredFields } from './fields/field-not-restored.ts';
import { unservedKinds } from './fields/kind-not-served.ts';
import { refusedObjects } from './fields/object-refused.ts';
import { failedCredentials } from './iam/aws-credentials.ts';
import { invalidDocuments } from './iam/document-invalid.ts';
import { incompleteTrust, incompleteTrustInManifests } from './iam/trust-incomplete.ts';
import { deniedActions } from './iam/iam-denied.ts';
import { missingActions } from './iam/iam-missing.ts';
import { overlappingRoleSelectors } from './iam/role-selectors-overlap.ts';
import { danglingBindings } from './rbac/rbac-dangling-binding.ts';
import { escalations } from './rbac/rbac-escalation.ts';
import { missingPermissions } from './rbac/rbac-missing.ts';
import { recentFields } from './repository/field-too-new.ts';
import { invalidExpressions } from './repository/expression-invalid.ts';
import { changedImmutables } from './repository/immutable-changed.ts';
import { networkMismatches } from './repository/network-mismatch.ts';
import { pinChanges } from './repository/pin-changed.ts';
import { removedProtections } from './repository/protection-removed.ts';
import { removedResources } from './repository/resource-removed.ts';
import { invalidAdoptions } from './resources/adoption-invalid.ts';
import { existingResources } from './resources/already-exists.ts';
import { brokenRules } from './resources/aws-rule-broken.ts';
import { cidrsInManifests, refusedCidrs } from './resources/cidr-refused.ts';
import { commonErrors } from './resources/common-error.ts';
import { repeatedCreations } from './resources/created-again.ts';
import { revertedChanges } from './resources/change-reverted.ts';
import { exportsInManifests, unwrittenExports } from './resources/export-not-written.ts';
import { orphanedResources } from './resources/resource-orphaned.ts';
import { disownedResources } from './resources/resource-disowned.ts';
import { goneResources } from './resources/resource-gone.ts';
import { unsentSecrets } from './resources/secret-not-sent.ts';
import { repeatedZones, zonesInManifests } from './resources/zone-repeated.ts';
import { stuckDeletions } from './resources/deletion-stuck.ts';
import { driftedResources } from './resources/drift.ts';
import { undeclaredFields } from './resources/field-undeclared.ts';
import { foreignFinalizers } from './resources/foreign-finalizer.ts';
import { faultsInManifests, knownFaults } from './resources/known-fault.ts';
import { ignoredProtections } from './resources/protection-ignored.ts';
import { ignoredFields } from './resources/field-ignored.ts';
import { ignoredReferences } from './resources/reference-ignored.ts';
import { lostReferences } from './resources/reference-lost.ts';
import { unresolvedReferences } from './resources/reference-unresolved.ts';
import { advisories } from './resources/resource-advisory.ts';
import { unexplainedErrors } from './resources/resource-error.ts';
import { conflictingAwsNames, sharedResources } from './resources/resource-shared.ts';
import { stalledResources } from './resources/resource-stalled.ts';
import { terminalResources } from './resources/resource-terminal.ts';
import { unhealthyResources } from './resources/resource-unhealthy.ts';
import { untouchedResources } from './resources/resource-untouched.ts';
import { ordinaryWaits } from './resources/resource-waiting.ts';
import { missingSecrets, secretsInManifests } from './resources/secret-missing.ts';
import { neededSiblings } from './resources/sibling-needed.ts';
import { rewrittenSpecs } from './resources/spec-rewritten.ts';
import { outdatedStatuses } from './resources/status-outdated.ts';
import { ignoredEdits } from './resources/edit-ignored.ts';
import { renamedResources } from './resources/resource-renamed.ts';
import { updateLoops } from './resources/update-loop.ts';
import { usedResources } from './resources/still-in-use.ts';
import { takenValues } from './resources/value-taken.ts';
import { conflictingWriters } from './resources/writers-conflict.ts';
import { changedBehaviour } from './upgrade/upgrade-changes-behaviour.ts';
import { faultsInUpgrades } from './upgrade/upgrade-faults.ts';
import { newIamActions } from './upgrade/upgrade-needs-iam.ts';
import { newPermissions } from './upgrade/upgrade-needs-rbac.ts';
import { pendingUpgrades } from './upgrade/upgrade-pending.ts';
import { removedKinds } from './upgrade/upgrade-removes-kind.ts';
import { unfinishedUpgrades } from './upgrade/upgrade-unfinished.ts';

/** Every check. A report lists findings in this order, so a cause goes above its symptoms. */
const ALL = [
  missingServiceAccounts,
  danglingBindings,
  missingPermissions,
  escalations,
  capabilityBehindCrds,
  capabilityBehindObjects,
  absentControllers,
  objectsWithoutController,
  mismatchedImages,
  terminatingCrds,
  terminatingKinds,
  missingCrds,
  differingCrds,
  newerCrds,
  orphanedCrds,
  unsafeUpgrades,
  knownFaults,
  faultsInManifests,
  misconfiguredControllers,
  missingWatchedCrds,
  undecodableObjects,
  undeclaredFields,
  panics,
  downControllers,
  stuckRollouts,
  overlappingControllers,
  goneResources,
  failedCredentials,
  deniedActions,
  missingActions,
  overlappingRoleSelectors,
  droppedFields,
  recentFields,
  unrestoredFields,
  refusedObjects,
  unservedKinds,
  invalidExpressions,
  unhealthyResources,
  sharedResources,
  conflictingAwsNames,
  conflictingWriters,
  ignoredEdits,
  renamedResources,
  repeatedCreations,
  revertedChanges,
  unsentSecrets,
  repeatedZones,
  zonesInManifests,
  updateLoops,
  rewrittenSpecs,
  refusedCidrs,
  cidrsInManifests,
  networkMismatches,
  takenValues,
  invalidDocuments,
  incompleteTrust,
  incompleteTrustInManifests,
  brokenRules,
  invalidAdoptions,
  existingResources,
  driftedResources,
  ignoredProtections,
  ignoredReferences,
  ignoredFields,
  missingSecrets,
  secretsInManifests,
  usedResources,
  unwrittenExports,
  exportsInManifests,
  unresolvedReferences,
  lostReferences,
  neededSiblings,
  untouchedResources,
  commonErrors,
  terminalResources,
  unexplainedErrors,
  disownedResources,
  orphanedResources,
  stuckDeletions,
  foreignFinalizers,
  stalledResources,
  outdatedStatuses,
  advisories,
  ordinaryWaits,
  removedResources,
  removedProtections,
  changedImmutables,
  pinChanges,
  newIamActions,
  newPermissions,
  removedKinds,
  changedBehaviour,
  faultsInUpgrades,
  unfinishedUpgrades,
  pendingUpgrades,
] as const;

export const CHECKS: readonly Check[] = ALL;

/** A finding of any code. Testing `code` narrows `details`. */
export type AnyFinding = FindingOf<(typeof ALL)[number]['emits'][number]>;
