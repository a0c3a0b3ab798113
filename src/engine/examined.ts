import type { CrdStatus } from '../domain/ack/crds/crd-status.ts';
import type { KubeObject } from '../domain/kube/object.ts';
import type { Facts } from '../model/facts.ts';
import type { Checked } from '../model/report.ts';
import type { Request } from '../model/request.ts';
import type { Topic } from '../model/topic.ts';
import type { FactProviders } from './run-checks.ts';

interface Examined {
  /** The objects whose values a finding may quote, and whose annotations may silence it. */
  objects: KubeObject[];
  crds: CrdStatus[];
  checked: Checked;
}

/** Lists and counts what a run examined. It asks only for facts that the run's checks have already gathered. */
export async function summarizeExamined({ topics, scope, evidence }: Request, facts: FactProviders): Promise<Examined> {
  const ifGathered = async <Name extends keyof Facts>(name: Name, ...by: Topic[]): Promise<Facts[Name] | undefined> =>
    by.some((topic) => topics.includes(topic)) ? facts[name]() : undefined;
  const resources = await ifGathered('resources', 'resources');
  const controllers = await ifGathered('controllers', 'resources');
  const writes = await ifGathered('writes', 'resources', 'fields');
  const crds = await ifGathered('crds', 'crds');
  const roles = await ifGathered('plannedRoles', 'rbac');
  const [upgrades, repository] = await Promise.all([facts.upgrades(), facts.repository()]);
  const upgraded = upgrades.flatMap((upgrade) => upgrade.objects.map(({ now }) => now));
  const objects = [
    ...[...(resources ?? []), ...upgraded].map(({ object }) => object),
    ...(controllers ?? []).flatMap(({ controller }) => controller.workload?.deployment ?? []),
    ...(writes?.intents ?? []).map(({ written }) => written),
  ];
  const toExamined = (checked: Checked): Examined => ({ objects, crds: crds?.statuses ?? [], checked });

  if (repository) {
    const pins = repository.pins.filter(({ bundle }) => bundle.selected);
    const manifests = new Set(repository.resolved.map(({ manifest }) => manifest));
    return toExamined({ controllers: pins.length || undefined, objects: manifests.size });
  }
  if (scope.upgrade) {
    const all = new Set([...upgraded, ...upgrades.flatMap(({ sharedObjects }) => sharedObjects)]);
    return toExamined({ controllers: upgrades.length, crds: (await facts.crds()).statuses.length, objects: all.size });
  }
  const stored = scope.objects && resources;
  const written = stored ? undefined : await ifGathered('writes', 'fields');
  const logs = [...(evidence?.logs.map(({ log }) => log) ?? []), ...(controllers ?? []).flatMap((state) => state.logs)];
  return toExamined({
    controllers: crds?.controllers.filter(({ crdsOnly }) => !crdsOnly).length || undefined,
    crds: crds?.statuses.length,
    accounts: (await ifGathered('accounts', 'rbac'))?.length || undefined,
    roles: roles?.writes.length,
    objects: written ? written.intents.length + written.unserved.length + written.intact : stored?.length,
    messages: (resources && evidence?.messages.length) || undefined,
    logLines: logs.reduce((sum, { lines }) => sum + lines, 0) || undefined,
    passedOver: (written ?? roles)?.skipped,
  });
}
