// Which objects refer to which, in both directions, and which manage one AWS resource between them.
import { groupBy, remember } from '../../../lib/collections.ts';
import { Path } from '../../crd/path.ts';
import { subjectKey, subjectOf } from '../../kube/subject.ts';
import type { Controller } from '../controller/controller.ts';
import { resolveAwsIdentity, sharedResourceKey, type TargetFinder } from '../identity/aws-identity.ts';
import { createTargetFinder } from '../identity/competing-claims.ts';
import { SHARED_GROUP } from '../names.ts';
import type { Resource } from '../resource.ts';
import { parseExportSpec } from './field-export.ts';
import { ReferrerIndex, type Referrer } from './referrers.ts';

export const EXPORT_SOURCE = Path.of('spec', 'from', 'resource');

export const resourceKey = ({ object }: Resource): string => subjectKey(subjectOf(object));

export const isFieldExport = ({ crd, object }: Resource): boolean =>
  crd.spec.group === SHARED_GROUP && object.kind === 'FieldExport';

export class ObjectGraph {
  readonly findTarget: TargetFinder;
  private readonly referrers = new Map<Resource, Referrer[]>();
  private readonly targets = new Map<Resource, Resource[]>();
  private readonly sameResource = new Map<Resource, Resource[]>();

  constructor(
    readonly resources: readonly Resource[],
    controllers: readonly Controller[],
  ) {
    this.findTarget = createTargetFinder(resources);
    const inAws = resources.filter(({ crd }) => crd.spec.group !== SHARED_GROUP);
    const index = new ReferrerIndex(inAws, controllers);
    const exports = groupBy(resources.filter(isFieldExport), ({ object }) =>
      subjectKey(parseExportSpec(object).source),
    );
    const byAwsResource = groupBy(inAws, (each) => sharedResourceKey(each, resolveAwsIdentity(each, this.findTarget)));
    byAwsResource.delete(undefined);
    for (const group of byAwsResource.values()) for (const each of group) this.sameResource.set(each, group);
    // An id leads only to the first object that has the resource, or else the edges would be owners times referrers.
    const searched = new Map<readonly Resource[], Set<string>>();
    for (const target of inAws) {
      const keys = remember(searched, this.withSameResource(target), () => new Set());
      const readers = exports.get(resourceKey(target))?.map((resource) => ({ resource, path: EXPORT_SOURCE })) ?? [];
      const referrers = [...index.referrersOf(target, keys), ...readers];
      this.referrers.set(target, referrers);
      for (const { resource } of referrers) remember(this.targets, resource, () => []).push(target);
    }
  }

  referrersOf(resource: Resource): readonly Referrer[] {
    return this.referrers.get(resource) ?? [];
  }

  targetsOf(resource: Resource): readonly Resource[] {
    return this.targets.get(resource) ?? [];
  }

  /** The objects that are proven to have the same AWS resource, this one included. They all get the same array. */
  withSameResource(resource: Resource): readonly Resource[] {
    return remember(this.sameResource, resource, () => [resource]);
  }
}
