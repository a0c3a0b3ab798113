import { isAckGroup } from '../../domain/ack/names.ts';
import { diagnose, type Environment, type Run } from '../../engine/diagnose.ts';
import { exportStatesOf } from '../../facts/resources/field-exports.ts';
import { deployStatesOf, unansweredAmong } from '../../facts/resources/freshness.ts';
import type { Report } from '../../model/report.ts';
import { namesAnUpgrade, type Request } from '../../model/request.ts';
import { controllerRows } from '../status/controller-rows.ts';
import { upgradeRows } from '../upgrade/rows.ts';
import { objectRows } from './object-rows.ts';
import { checkRepository } from '../check/report.ts';

export async function diagnoseWithRows(request: Request, environment: Environment): Promise<Report> {
  if (request.scope.repository) return checkRepository(request, environment);
  const { rows, ...report } = await diagnose(request, environment, rowsFor);
  return { ...report, ...rows, prevention: [...report.prevention, ...(rows?.prevention ?? [])] };
}

async function rowsFor({ entries: findings, facts, sources }: Run): Promise<Partial<Report>> {
  const { request, inventory } = sources;
  const { rows, deploy, topics } = request;
  if (topics.includes('upgrade')) return { topics, upgrades: upgradeRows(await facts.upgrades(), findings) };
  const crds = topics.includes('crds') ? (await facts.crds()).statuses : undefined;
  if (
    topics.join() === 'crds' &&
    namesAnUpgrade(request.charts) &&
    crds?.some(({ target }) => isAckGroup(target.crd.spec.group))
  ) {
    const text =
      'This covers the CRDs alone. `kubectl ack-doctor upgrade` also reviews IAM, removed kinds, values and behaviour.';
    return { topics, crds, prevention: [{ text, subjects: [], tasks: [] }] };
  }
  if (!rows) return { topics, crds };
  const resources = await facts.resources();
  const exports = await exportStatesOf(resources, inventory);
  const now = await facts.now();
  const unanswered = deploy ? undefined : await unansweredAmong(resources, inventory, now);
  const objects = objectRows(resources, findings, exports, unanswered);
  if (deploy)
    return { topics, objects, deploy: await deployStatesOf(resources, await facts.logged(), exports, deploy, sources) };
  if (rows === 'objects') return { topics, objects };
  const states = await facts.controllers();
  return { topics, crds, controllers: controllerRows({ states, resources, objects, crds: crds ?? [], findings, now }) };
}
