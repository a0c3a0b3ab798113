// For `wait -f`: checks once that the cluster's CRDs accept the files, and works out which objects they become.
import { intendedApiVersion } from '../../domain/ack/misspelt-group.ts';
import { groupOfCrdName, isAckGroup } from '../../domain/ack/names.ts';
import { findCrd, isNamespaced } from '../../domain/crd/crd.ts';
import { groupOf, type KubeObject } from '../../domain/kube/object.ts';
import { subjectKey, subjectOf } from '../../domain/kube/subject.ts';
import { diagnose, type Environment } from '../../engine/diagnose.ts';
import { openSources } from '../../facts/sources.ts';
import { unique } from '../../lib/collections.ts';
import { UserError } from '../../lib/errors.ts';
import type { Deploy } from '../../model/deploy.ts';
import type { Report } from '../../model/report.ts';
import type { Request } from '../../model/request.ts';

export interface PreparedWait {
  /** The request to run at each poll. */
  request: Request;
  /** The files' ACK objects, keyed by `subjectKey`, each in the namespace that kubectl would give it. */
  files: Deploy['files'];
  /** Set if the cluster would reject the files or drop fields from them, so that waiting cannot help. */
  refusal?: Report;
}

export async function prepareWait(request: Request, environment: Environment): Promise<PreparedWait> {
  const { manifests: files, objects, ...scope } = request.scope;
  if (!files) return { request, files: new Map() };
  const manifests = files.manifests.filter(({ object }) => looksLikeAck(object));
  if (manifests.length === 0) throw new UserError('the files hold no ACK object to wait for');
  if (manifests.some(({ object }) => !object.metadata.name))
    throw new UserError('an ACK object in the files has no name; wait for it with -l');

  const filesOnly: Request = { ...request, topics: ['fields'], scope: { manifests: { ...files, manifests } } };
  const report = await diagnose(filesOnly, environment);
  if (report.entries.some(({ severity }) => severity === 'error'))
    return { request: filesOnly, files: new Map(), refusal: report };
  const { definitions } = openSources(request, environment.charts, environment.signal).inventory;
  const groups = new Set(manifests.map(({ object }) => groupOf(object)));
  const crds = (await definitions.types((name) => groups.has(groupOfCrdName(name)))) ?? [];
  const expected = manifests.map(({ object }) => {
    const crd = findCrd(crds, object);
    const namespace = crd && !isNamespaced(crd) ? undefined : (object.metadata.namespace ?? objects?.namespace);
    return { ...object, metadata: { ...object.metadata, namespace } };
  });
  const [namespace, another] = unique(expected.flatMap(({ metadata }) => metadata.namespace ?? []));
  const selection = { words: [], subjects: expected.map(subjectOf), namespace: another ? undefined : namespace };
  return {
    request: { ...request, scope: { ...scope, objects: selection } },
    files: new Map(expected.map((object) => [subjectKey(subjectOf(object)), object])),
  };
}

/** A typo in the group, such as `s3.service.k8s.aws`, must be reported and not skipped. */
function looksLikeAck(object: KubeObject): boolean {
  return isAckGroup(groupOf(object)) || intendedApiVersion(object, []) !== undefined;
}
