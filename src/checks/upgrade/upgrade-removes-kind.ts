import { featureSupport } from '../../domain/ack/controller/runtime.ts';
import { SHARED_GROUP, groupOfCrdName } from '../../domain/ack/names.ts';
import type { Resource } from '../../domain/ack/resource.ts';
import type { Upgrade } from '../../domain/ack/upgrade/upgrade.ts';
import type { Crd } from '../../domain/crd/crd.ts';
import { annotationOf, labelOf } from '../../domain/kube/object.ts';
import { findEnforcingTool } from '../../domain/kube/owner.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { FLUX_PRUNE } from '../../domain/repository/deployers.ts';
import { groupBy } from '../../lib/collections.ts';
import { count } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { objectRef, type Fix } from '../../model/fix.ts';
import { sentence, wideOnly } from '../../model/message.ts';
import { retirementFixes, reviewAdoptedResources, type AdoptedResourceState } from './adopted-resources.ts';
import { objectNames, upgradeFinding, upgradeScope, type UpgradeDetails } from './shared.ts';

export interface UpgradeRemovesKindDetails extends UpgradeDetails {
  kind: string;
  crd: string;
  objects: Subject[];
  adoptions?: AdoptedResourceState[];
  /** Finalizers must be removed by hand: the old controller is down, or is not known to obey a retain policy. */
  byHand?: true;
  /** The tool that would delete the CRD, as the new version no longer ships it. */
  prunedBy?: 'Argo CD' | 'Flux';
  /** The annotation that stops `prunedBy` from deleting the CRD. */
  keep?: { key: string; value: string };
  /** The services whose running controllers still watch the kind. */
  neededBy?: string[];
}

export const upgradeRemovesKind: Code<UpgradeRemovesKindDetails, 'upgrade-removes-kind'> = defineCode({
  code: 'upgrade-removes-kind',
  traits: {
    wait: 'report',
    status: 'failing',
    check: 'report',
    role: 'none',
    threatensData: ({ details }) => pruningReachesAws(details),
  },
  manual: {
    title: 'A kind in use loses its controller, or its CRD',
    severity: 'error; warning for AdoptedResources that have done their work',
    meaning:
      'Nothing will reconcile the kind. Argo CD or Flux may prune its CRD, which deletes the objects and crashes ' +
      'older controllers.',
    whatToDo: 'Protect the CRD, and retire the objects while the old controller runs.',
  },
  scope: upgradeScope,
  short: () => 'upgrade removes a kind',
  describe: ({ details }) => {
    const { to, kind, crd, objects, prunedBy, neededBy = [] } = details;
    if (!prunedBy) {
      const summary = `${to} no longer has ${kind}, so ${count(objects.length, 'object')} could be neither reconciled nor deleted.`;
      const names = sentence`${objectNames(objects)}.`;
      // Each AdoptedResource is named in its own step.
      return { summary, evidence: [details.adoptions ? wideOnly(names) : names] };
    }
    const watchers = sentence`It is still watched by ${{ names: neededBy }}, which would crash at the next start.`;
    const inAws = pruningReachesAws(details) ? ', and can delete what they manage in AWS' : '';
    const losses = sentence`That would delete ${objectNames(objects)}${inAws}.`;
    return {
      summary: `${to} no longer ships the CRD ${crd}, so ${prunedBy} may prune it.`,
      evidence: [...(neededBy.length > 0 ? [watchers] : []), ...(objects.length > 0 ? [losses] : [])],
    };
  },
  fixes: ({ details: { kind, crd, adoptions, byHand, prunedBy, keep } }) => {
    if (keep) {
      const action = { type: 'annotate', target: objectRef('crd', { name: crd }), ...keep } as const;
      return [
        {
          stage: 'protect',
          step: `keep-from ${prunedBy}`,
          text: `Tell ${prunedBy} not to prune these CRDs:`,
          action,
          scriptable: true,
        },
      ];
    }
    const retire: Fix = {
      // Use this early stage so that the step comes before any that stops the old controller.
      stage: 'protect',
      text: byHand
        ? `Retire each ${kind} with the controller scaled to zero, so that it cannot delete the AWS resource: remove the object's finalizer, and then delete it. Its AWS resource stays, for another kind or tool to adopt.`
        : `While the old controller runs, retire each ${kind}: annotate it with services.k8s.aws/deletion-policy=retain, check that with \`kubectl ack-doctor why\`, and only then delete it. Its AWS resource stays, for another kind or tool to adopt.`,
    };
    return adoptions?.flatMap((adoption) => retirementFixes(adoption, crd, byHand)) ?? [retire];
  },
  upgradeBlocker: ({ details: { prunedBy, objects } }) => ({
    todo: prunedBy ? 'protect a CRD' : `retire ${count(objects.length, 'object')}`,
  }),
});

export const removedKinds = defineCheck({
  topic: 'upgrade',
  needs: ['upgrades'],
  emits: [upgradeRemovesKind],
  run: ({ upgrades }) =>
    upgrades.flatMap((upgrade) => {
      const resources = [...upgrade.objects.map(({ now }) => now), ...upgrade.sharedObjects];
      const byCrd = groupBy<Resource, Crd>(resources, ({ crd }) => crd);
      return upgrade.droppedCrds.flatMap(({ installed, neededBy }) => {
        const objects = byCrd.get(installed) ?? [];
        return [
          ...pruningFindings(upgrade, installed, objects, neededBy),
          ...(objects.length > 0 ? [removalFinding(upgrade, installed, objects)] : []),
        ];
      });
    }),
});

function removalFinding(upgrade: Upgrade, { metadata, spec }: Crd, resources: readonly Resource[]): Finding {
  const objects = resources.map(({ object }) => object);
  const adoptions = spec.names.kind === 'AdoptedResource' ? reviewAdoptedResources(objects, upgrade) : undefined;
  const isTidyingUp = adoptions?.every(({ state }) => state === 'done' || state === 'in-release');
  const mayDelete = upgrade.objects.some(
    ({ now }) => now.crd.metadata.name === metadata.name && featureSupport('deletion-policy', now) !== 'works',
  );
  const byHand = upgrade.now.outage !== undefined || mayDelete || undefined;
  const details = { kind: spec.names.kind, crd: metadata.name, objects: objects.map(subjectOf), adoptions, byHand };
  const severity = isTidyingUp ? 'warning' : 'error';
  return upgradeFinding(upgradeRemovesKind, upgrade, severity, details, { key: metadata.name });
}

const ARGO_OPTIONS = 'argocd.argoproj.io/sync-options';

/** Argo CD prunes only what has its tracking label or annotation. By default it adds neither to a CRD. */
function isTrackedByArgo(crd: Crd): boolean {
  const labels = ['argocd.argoproj.io/instance', 'app.kubernetes.io/instance'];
  return Boolean(annotationOf(crd, 'argocd.argoproj.io/tracking-id')) || labels.some((key) => labelOf(crd, key));
}

function pruningFindings(upgrade: Upgrade, crd: Crd, resources: readonly Resource[], neededBy: string[]): Finding[] {
  // Helm never prunes crds/, so Flux prunes the CRD only if a Kustomization applies it.
  const owner = upgrade.now.controller.installer.tool === 'Argo CD' ? 'Argo CD' : findEnforcingTool(crd);
  if (owner !== 'Argo CD' && owner !== 'Flux') return [];
  if (owner === 'Argo CD' && !isTrackedByArgo(crd)) return [];
  const options = annotationOf(crd, ARGO_OPTIONS);
  const isKept =
    owner === 'Flux' ? annotationOf(crd, FLUX_PRUNE) === 'disabled' : /\bPrune=(?:false|confirm)\b/.test(options ?? '');
  if (isKept || resources.length + neededBy.length === 0) return [];
  const keep =
    owner === 'Flux'
      ? { key: FLUX_PRUNE, value: 'disabled' }
      : { key: ARGO_OPTIONS, value: [options, 'Prune=false'].filter(Boolean).join(',') };
  const objects = resources.map(({ object }) => subjectOf(object));
  const details = { kind: crd.spec.names.kind, crd: crd.metadata.name, objects, prunedBy: owner, keep, neededBy };
  return [upgradeFinding(upgradeRemovesKind, upgrade, 'error', details, { key: `prune ${crd.metadata.name}` })];
}

/** Whether pruning the CRD can delete AWS resources. The shared kinds have none. */
function pruningReachesAws({ prunedBy, objects, crd }: UpgradeRemovesKindDetails): boolean {
  return prunedBy !== undefined && objects.length > 0 && groupOfCrdName(crd) !== SHARED_GROUP;
}
