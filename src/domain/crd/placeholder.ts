// Builds a placeholder for a CRD that cannot be read, from a dumped object or from API discovery.
import { isFields } from '../../lib/values.ts';
import { groupOf, versionOf, type KubeObject } from '../kube/object.ts';
import type { ServedType } from '../kube/reader.ts';
import type { Crd, Schema } from './crd.ts';

/** A CRD with no schema, for an object that was dumped without its CRD. The plural is a guess. */
export function placeholderCrd(object: KubeObject): Crd {
  const singular = object.kind.toLowerCase();
  const plural = /[^aeiou]y$/.test(singular)
    ? `${singular.slice(0, -1)}ies`
    : /(?:[sau]s|x)$/.test(singular)
      ? `${singular}es`
      : singular.replace(/s?$/, 's');
  const type = { group: groupOf(object), version: versionOf(object), kind: object.kind, plural };
  return buildServedCrd({ ...type, namespaced: true, hasStatus: false }, undefined);
}

/** A CRD built from discovery and OpenAPI: enough to read and prune objects, but not to compare with a chart. */
export function buildServedCrd(type: ServedType, published: unknown): Crd {
  const { group, version: name, kind, plural, shortNames, namespaced, hasStatus } = type;
  // OpenAPI has a $ref to ObjectMeta for `metadata`, so replace that with the bare object that a CRD has.
  const schema = isFields(published) && {
    openAPIV3Schema: {
      ...published,
      properties: { ...(published as Schema).properties, metadata: { type: 'object' } },
    },
  };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: namespaced ? 'Namespaced' : 'Cluster',
      names: { kind, plural, shortNames },
      versions: [
        {
          name,
          served: true,
          storage: true,
          ...(schema && { schema }),
          ...(hasStatus && { subresources: { status: {} } }),
        },
      ],
    },
  };
}

export function isPlaceholderCrd({ spec }: Crd): boolean {
  return spec.versions.every(({ schema }) => schema === undefined);
}
