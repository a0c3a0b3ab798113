// Predicts what the API server does with an object that is sent to it: pruning, then validation.
import { versionOf, type KubeObject } from '../kube/object.ts';
import { schemaOf, type Crd } from './crd.ts';
import { prune, type Pruned } from './prune.ts';
import { validate, type Violation } from './validate.ts';

/** Prunes by the schema of `written`'s API version or, if the CRD no longer has that version, of `stored`'s. */
export function pruneAsWritten(written: KubeObject, crd: Crd, stored: KubeObject = written): Pruned {
  const schema = schemaOf(crd, versionOf(written)) ?? schemaOf(crd, versionOf(stored));
  return schema ? prune(written, schema) : { kept: written, dropped: [] };
}

/** Validates a pruned object. A create ignores `status` if it is a subresource, so it is then left out. */
export function violationsOnCreate(kept: KubeObject, crd: Crd): Violation[] {
  const version = crd.spec.versions.find(({ name }) => name === versionOf(kept));
  const { status: _status, ...withoutStatus } = kept;
  const ignoresStatus = Boolean((version?.subresources as { status?: unknown } | undefined)?.status);
  return validate(ignoresStatus ? withoutStatus : kept, version?.schema?.openAPIV3Schema ?? {});
}
