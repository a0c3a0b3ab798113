// The Secrets that a repository's manifests make, with the names of their keys and never a value.
import { dig, fieldsAt, isEmpty, listAt, textAt } from '../../lib/values.ts';
import { parseExportSpec } from '../ack/references/field-export.ts';
import { annotationOf } from '../kube/object.ts';
import { toDeclared, type Declared } from './manifest-index.ts';
import { groupKind, isExpression, type RepoManifest } from './manifests.ts';

export interface DeclaredSecret extends Declared {
  /** Undefined unless all are visible. */
  keys?: string[];
  type?: string;
  /** The manifest only adds keys to a Secret that something else makes. */
  isAddition?: boolean;
  /** The name in the secretGenerator, before Kustomize adds a hash or an affix. */
  generatorName?: string;
}

const [GENERATOR, KEY] = ['ack-doctor/generator', 'ack-doctor/key.'];
/** Stands for keys that are not known. */
const ANY_KEY = '${keys}';

/**
 * Annotations that carry a secretGenerator's name and keys through a build that lacks its data. Each key has its own,
 * so that they add up when generators merge. `readFile` gives undefined for a file that the repository lacks.
 */
export function annotateGenerator(generator: unknown, readFile: (name: string) => string | undefined): object {
  const texts = (field: string): string[] => listAt(generator, field).map(String);
  const envLines = [...texts('envs'), ...[textAt(generator, 'env') ?? []].flat()].flatMap(
    (name) => readFile(name)?.match(/^[^\S\n]*[\w.-]+(?==)/gm) ?? ANY_KEY,
  );
  const keys = [
    ...texts('literals').map((literal) => /^[\w.-]+(?==)/.exec(literal)?.[0] ?? ANY_KEY),
    ...texts('files').map((file) => /^[^=]+(?==)|[^/]*$/.exec(file)?.[0] ?? ANY_KEY),
    ...envLines.map((key) => key.trim()),
  ];
  return { [GENERATOR]: textAt(generator, 'name'), ...Object.fromEntries(keys.map((key) => [KEY + key, 'true'])) };
}

/** Any other annotation may ask an operator to fill the Secret in, or to copy it to other namespaces. */
const INERT_ANNOTATION =
  /^(?:ack-doctor|[\w.]*(?:helm\.sh|argoproj\.io|fluxcd\.io|kubernetes\.io|config\.k8s\.io))\/|-wide$/;

export function findDeclaredSecret(manifest: RepoManifest): DeclaredSecret | undefined {
  const secret = describeSecret(manifest);
  if (!secret) return undefined;
  const { keys = [] } = secret;
  const annotations = Object.keys(fieldsAt(manifest.object.metadata, 'annotations'));
  // An empty Secret is there to be filled in.
  const areVisible =
    keys.length > 0 && !keys.some(isExpression) && annotations.every((name) => INERT_ANNOTATION.test(name));
  return { ...toDeclared(manifest), ...secret, keys: areVisible ? keys : undefined };
}

function describeSecret({ object }: RepoManifest): Partial<DeclaredSecret> | undefined {
  const keysAt = (...path: string[]): string[] => {
    const value = dig(object, ...path);
    return typeof value === 'string' ? [ANY_KEY] : Object.keys(fieldsAt(value));
  };
  switch (groupKind(object)) {
    case 'Secret.': {
      const generated = keysAt('metadata', 'annotations').flatMap((name) =>
        name.startsWith(KEY) ? name.slice(KEY.length) : [],
      );
      return {
        keys: [...keysAt('data'), ...keysAt('stringData'), ...generated],
        type: textAt(object, 'type'),
        generatorName: annotationOf(object, GENERATOR),
      };
    }
    case 'SealedSecret.bitnami.com':
      return {
        keys: [...keysAt('spec', 'encryptedData'), ...keysAt('spec', 'template', 'data')],
        type: textAt(object.spec, 'template', 'type'),
      };
    case 'ExternalSecret.external-secrets.io': {
      const [target, templated] = [dig(object.spec, 'target'), keysAt('spec', 'target', 'template', 'data')];
      // A template's keys replace the fetched ones, unless it says to merge them.
      const hasFetched = templated.length === 0 || textAt(target, 'template', 'mergePolicy') === 'Merge';
      const fetched = listAt(object.spec, 'data').map((item) => textAt(item, 'secretKey') ?? ANY_KEY);
      const isOpen =
        !isEmpty(dig(target, 'template', 'templateFrom') ?? null) ||
        (hasFetched && !isEmpty(dig(object.spec, 'dataFrom') ?? null)) ||
        typeof dig(object.spec, 'data') === 'string';
      return {
        name: textAt(target, 'name') ?? object.metadata.name,
        keys: isOpen ? undefined : [...templated, ...(hasFetched ? fetched : [])],
        type: textAt(target, 'template', 'type'),
        isAddition: /Merge|None/.test(textAt(target, 'creationPolicy') ?? ''),
      };
    }
    case 'FieldExport.services.k8s.aws': {
      const { target, key } = parseExportSpec(object);
      // The default key has the export's namespace in it, which may be set at apply time.
      const keys = object.metadata.namespace || textAt(object.spec, 'to', 'key') ? [key] : undefined;
      return target.kind === 'Secret'
        ? { namespace: target.namespace, name: target.name, keys, isAddition: true }
        : undefined;
    }
    default:
      return undefined;
  }
}
