import { rebuildReleaseCrds } from '../../domain/ack/atlas/crds.ts';
import { controllerSubject } from '../../domain/ack/names.ts';
import { findReleaseSpan } from '../../domain/ack/upgrade/upgrade.ts';
import { behaveAlike } from '../../domain/crd/compare.ts';
import type { Tool } from '../../domain/kube/owner.ts';
import type { Pin } from '../../domain/repository/pins.ts';
import { count } from '../../lib/phrases.ts';
import { compareVersions } from '../../lib/versions.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding, Severity } from '../../model/finding.ts';
import type { Fix } from '../../model/fix.ts';
import { placeAtPin, type Placement } from '../../model/placement.ts';
import type { Changes } from '../../model/repository-facts.ts';

export interface PinChangedDetails {
  controller: string;
  /** The pin (the controller version that the repository declares) before and after. Undefined if unknown. */
  from?: string;
  to?: string;
  tool?: Tool;
  /** The CRDs that the new version adds or changes. */
  crds: string[];
  /** Whether `tool` applies the CRDs. Undefined if that depends on how Helm is run. */
  upgradesCrds?: boolean;
  /** Set if the pin was removed: the number of objects that are left with no controller. */
  orphans?: number;
}

const ENABLE_CRD_UPGRADES: Partial<Record<Tool, string>> = {
  Flux: 'set spec.upgrade.crds to CreateReplace in the HelmRelease',
  'Argo CD': 'take helm.skipCrds out of the Application',
  Kustomize: 'set includeCRDs on the chart',
};

export const pinChanged: Code<PinChangedDetails, 'pin-changed'> = defineCode({
  code: 'pin-changed',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: "The change moves a controller's version",
    severity:
      'info; warning if it is a downgrade, if the new CRDs would not be applied, or if a removed pin leaves objects',
    meaning:
      "Since `--base`, a pin has moved or gone. An upgrade is [reviewed](upgrade.md) against the repository's " +
      'objects.',
    whatToDo: 'Have the new CRDs applied too. Before merging, run `upgrade` against the cluster.',
  },
  scope: ({ controller }) => ({ controller: { service: controller } }),
  short: () => "the controller's version changes",
  describe: ({ details }) => ({ summary: summarize(details) }),
  fixes: ({ details }) => listFixes(details),
});

function summarize(details: PinChangedDetails): string {
  const { controller, from = 'an unknown version', to = 'an unknown version', tool, crds, upgradesCrds } = details;
  if (details.orphans !== undefined)
    return `This change removes the pin of ${controller}, and leaves ${count(details.orphans, 'object')} with no controller.`;
  if (isDowngrade(details)) return `This change takes ${controller} back from ${from} to ${to}.`;
  const caveat = upgradesCrds === false ? `${tool} is not set to apply` : 'helm upgrade does not apply';
  const changes = `, with changes to ${count(crds.length, 'CRD')}${upgradesCrds ? '' : `, which ${caveat}`}`;
  return `This change moves ${controller} from ${from} to ${to}${crds.length > 0 ? changes : ''}.`;
}

function listFixes(details: PinChangedDetails): Fix[] {
  const { controller, from, to, tool, crds, upgradesCrds, orphans } = details;
  if (orphans !== undefined) {
    const text = `Unless something else installs ${controller}, put its pin back. See that its CRDs are not pruned: that deletes its objects, and can delete their AWS resources.`;
    return [{ stage: 'controller', text }];
  }
  if (isDowngrade(details)) {
    const text = `Keep the CRDs of ${controller} ${from} in the cluster: older ones can drop stored values.`;
    return [{ stage: 'crds', text }];
  }
  const applyCrds: Fix = {
    stage: 'crds',
    text: `Unless something else applies the CRDs of ${controller}, ${tool && ENABLE_CRD_UPGRADES[tool]}.`,
  };
  const review: Fix = {
    stage: 'verify',
    text: `Before you merge, run \`kubectl ack-doctor upgrade ${controller} --to ${to}\` against the cluster.`,
  };
  return [...(crds.length > 0 && upgradesCrds === false ? [applyCrds] : []), ...(to ? [review] : [])];
}

const isDowngrade = ({ from, to }: PinChangedDetails): boolean => compareVersions(to, from) < 0;

export const pinChanges = defineCheck({
  topic: 'changes',
  needs: ['changes'],
  emits: [pinChanged],
  run: ({ changes }) => (changes ? [...findRemovedPins(changes), ...findMovedPins(changes)] : []),
});

function findMovedPins({ changedPins, head }: Changes): Finding[] {
  return changedPins.map(({ before, after }) => {
    const { service: controller, version: to, tool, upgradesCrds } = after;
    const details = { controller, from: before.version, to, tool, upgradesCrds, crds: listChangedCrds(before, after) };
    const isRisky = isDowngrade(details) || (upgradesCrds === false && details.crds.length > 0);
    return toFinding(isRisky ? 'warning' : 'info', details, placeAtPin(head, after));
  });
}

function findRemovedPins({ removedPins, objects, base }: Changes): Finding[] {
  return removedPins.flatMap((pin) => {
    const orphans = objects.filter(({ before, after, removal }) => {
      const pins = before.flatMap((resolved) => resolved.pins);
      return after.length > 0 && !removal && pins.includes(pin) && pins.every((each) => removedPins.includes(each));
    }).length;
    const details = { controller: pin.service, from: pin.version, tool: pin.tool, crds: [], orphans };
    return orphans > 0 ? toFinding('warning', details, placeAtPin(base, pin)) : [];
  });
}

function toFinding(severity: Severity, details: PinChangedDetails, place: Placement): Finding {
  const { controller } = details;
  return {
    ...pinChanged.finding(severity, controllerSubject(controller), details),
    ...place,
    duplicateKey: controller,
  };
}

function listChangedCrds({ version: from }: Pin, { service, version: to }: Pin): string[] {
  const span = to === undefined ? undefined : findReleaseSpan(service, from, to);
  const old = span ? rebuildReleaseCrds(service, span.from) : [];
  return (span ? rebuildReleaseCrds(service, span.to) : [])
    .filter((crd) => !old.some((other) => other.metadata.name === crd.metadata.name && behaveAlike(other, crd)))
    .map(({ metadata }) => metadata.name);
}
