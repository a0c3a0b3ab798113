// The line that upgrades a Helm release.
import { ACK_REGISTRY } from '../domain/ack/crds/charts.ts';
import type { HelmUpgrade } from '../model/fix.ts';
import type { ChartChoice } from '../model/request.ts';
import { shellLine } from './shell.ts';

interface HelmContext {
  charts: ChartChoice;
  helmConnection: string[];
  sources: string[];
}

export function helmUpgradeLine(upgrade: HelmUpgrade, { charts, helmConnection, sources }: HelmContext): string {
  const { name, namespace, inConfigMap, set, forceConflicts } = upgrade;
  const options = [
    '--reset-then-reuse-values',
    // It has no effect here. It keeps Helm 4 off the shared CRDs if the line is copied into a pipeline with --install.
    '--skip-crds',
    ...(forceConflicts ? ['--force-conflicts'] : []),
    ...Object.entries(set).flatMap(([key, value]) => ['--set-string', `${key}=${value}`]),
    ...sources.filter((word) => word === '--plain-http'),
    ...helmConnection,
  ];
  const words = ['helm', 'upgrade', name, ...chartArguments(upgrade, charts), '-n', namespace, ...options];
  return `${inConfigMap ? 'HELM_DRIVER=configmap ' : ''}${shellLine(words)}`;
}

function chartArguments(
  { chart, version, chartFlag = 0 }: HelmUpgrade,
  { given, repo, registry }: ChartChoice,
): string[] {
  const own = given?.[chartFlag];
  if (own && !own.remote) return [own.reference.startsWith('-') ? `./${own.reference}` : own.reference];
  const reference = own?.reference.replace(/:[^:/]+$/, '');
  if (reference?.startsWith('oci://'))
    return [registry ? reference.replace(ACK_REGISTRY, registry) : reference, '--version', version];
  const source = (repo ?? registry ?? ACK_REGISTRY).replace(/\/+$/, '');
  return [...(source.startsWith('oci://') ? [`${source}/${chart}`] : [chart, '--repo', source]), '--version', version];
}
