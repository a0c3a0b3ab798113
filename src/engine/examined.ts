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

/** What a run has looked at. It asks only for facts that the checks of the request's topics have already gathered. */
export async function summarizeExamined({ topics, scope, evidence }: Request, facts: FactProviders): Promise<Examined> {
  const gathered = async <Name extends keyof Facts>(name: Name, ...by: Topic[]): Promise<Facts[Name] | undefined> =>
    by.some((topic) => topics.includes(topic)) ? facts[name]() : undefined;
  const resources = await gathered('resources', 'resources');
  const controllers = await gathered('controllers', 'resources');
  const writes = await gathered('writes', 'resources', 'fields');
  const crds = await gathered('crds', 'crds');
  const roles = await gathered('plannedRoles', 'rbac');
  const [upgrades, repository] = await Promise.all([facts.upgrades(), facts.repository()]);
  const upgraded = upgrades.flatMap((upgrade) => upgrade.objects.map(({ now }) => now));
  const objects = [
    ...[...(resources ?? []), ...upgraded].map(({ object }) => object),
    ...(controllers ?? []).flatMap(({ controller }) => controller.workload?.deployment ?? []),
    ...(writes?.intents ?? []).map(({ written }) => written),
  ];
  const report = (checked: Checked): Examined => ({ objects, crds: crds?.statuses ?? [], checked });

  if (repository) {
    const pins = repository.pins.filter(({ bundle }) => bundle.selected);
    const manifests = new Set(repository.resolved.map(({ manifest }) => manifest));
    return report({ controllers: pins.length || undefined, objects: manifests.size });
  }
  if (scope.upgrade) {
    const all = new Set([...upgraded, ...upgrades.flatMap(({ sharedObjects }) => sharedObjects)]);
    return report({ controllers: upgrades.length, crds: (await facts.crds()).statuses.length, objects: all.size });
  }
  const stored = scope.objects && resources;
  const written = stored ? undefined : await gathered('writes', 'fields');
  const logs = [...(evidence?.logs.map(({ log }) => log) ?? []), ...(controllers ?? []).flatMap((each) => each.logs)];
  return report({
    controllers: crds?.controllers.filter(({ crdsOnly }) => !crdsOnly).length || undefined,
    crds: crds?.statuses.length,
    accounts: (await gathered('accounts', 'rbac'))?.length || undefined,
    roles: roles?.writes.length,
    objects: written ? written.intents.length + written.unserved.length + written.intact : stored?.length,
    messages: (resources && evidence?.messages.length) || undefined,
    logLines: logs.reduce((sum, { lines }) => sum + lines, 0) || undefined,
    passedOver: (written ?? roles)?.skipped,
  });
}
