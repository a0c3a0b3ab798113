// Builds a CRD where the real one cannot be read: from a dumped object, or from the API server's discovery.
import { isFields } from '../../lib/values.ts';
import { groupOf, versionOf, type KubeObject } from '../kube/object.ts';
import type { ServedType } from '../kube/reader.ts';
import type { Crd, Schema } from './crd.ts';

/** A CRD without a schema, for objects that were dumped without theirs. It names the type, and says nothing of fields. */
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

/** A CRD as discovery and OpenAPI describe it. That is enough to read and prune objects, and not to compare with a chart. */
export function buildServedCrd(type: ServedType, published: unknown): Crd {
  const { group, version: name, kind, plural, shortNames, namespaced, hasStatus } = type;
  // OpenAPI refers to Kubernetes' own schema of metadata, which a CRD leaves out.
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
