// Reads the objects in files that belong to no overlay or chart.
import { dirname, join } from 'node:path';
import { asObject } from '../../domain/kube/object.ts';
import type {
  Bundle,
  LocatedValue,
  RepoManifest,
  ScanResult,
  UnreadableSource,
} from '../../domain/repository/manifests.ts';
import { isManifestName, parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { isFields, textAt } from '../../lib/values.ts';
import { ACK_API_VERSION, NAMESPACE_OR_CRD, digestDeployers, parseLocated, type RepoFiles } from './files.ts';

const IS_CRD = /^kind: *["']?CustomResourceDefinition\b/m;

export function readPlainText(text: string, bundle: Bundle, { aliases, hasBase, worthParsing }: RepoFiles): ScanResult {
  const containsAck = ACK_API_VERSION.test(text);
  const toUnread = (reason: string): UnreadableSource => ({ bundle, file: bundle.path, reason, containsAck });
  let manifests: RepoManifest[] = [];
  try {
    const isWanted = (document: string): boolean =>
      IS_CRD.test(document) ? hasBase && NAMESPACE_OR_CRD.test(document) : worthParsing.test(document);
    const documents = parseLocated(text, bundle.path, bundle.id, isWanted, aliases);
    manifests = documents.flatMap((document) => {
      const object = asObject(document.value);
      return object ? { ...document, object, bundle } : [];
    });
    // Parse the skipped documents too, only to throw: no tool applies a file with any broken document.
    if (containsAck)
      parseDocuments(text, bundle.id, (document) => !IS_CRD.test(document) && !isWanted(document), aliases);
    const incomplete = documents.length > manifests.length ? documents.filter(lacksApiVersionOrKind) : [];
    return {
      manifests,
      unread: incomplete.map((each) =>
        toUnread(`line ${each.locate([]).line}: this object lacks its apiVersion or its kind`),
      ),
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const reason = error.message
      .replace(`${bundle.id}:`, 'line ')
      .replace(/this is an unrendered Helm template.*/, 'it is a template, and no chart holds it');
    const deployersDigest = digestDeployers([text]);
    const isReported = containsAck || hasBase || deployersDigest !== undefined || text.includes('aws-controllers-k8s');
    return { manifests, unread: isReported ? [{ ...toUnread(reason), deployersDigest }] : [] };
  }
}

/** Documentation, backups, examples and binary files. */
const NEVER_APPLIED =
  /\.(?:mdx?|markdown|rst|adoc|html?|log|bak|orig|old|disabled|example|sample|patch|diff|png|jpe?g|gif|svg|pdf|t?gz|zip|jar)$|~$/i;
const TEMPLATE = /\.ya?ml[._-]\w+$|\.(?:tpl|tmpl|template|j2|jinja2?|envsubst)$/i;
const LANGUAGE = /\.(jsonnet|libsonnet|cue|tf|tofu|pkl|dhall)$/;
const ACK_VERSION = /services\.k8s\.aws\/v\d/;

/** Reads a file that lacks a manifest's extension, but may be a template or may generate ACK objects. */
export function readOtherFile(file: string, files: RepoFiles): ScanResult {
  const text = NEVER_APPLIED.test(file) ? undefined : files.tree.smallTextIf(file, ACK_VERSION);
  const language = LANGUAGE.exec(file)?.[1];
  if (text === undefined) return { manifests: [], unread: [] };
  const bundle = files.bundle('file', file);
  if (language) {
    const reason = `it makes ACK objects, and .${language} files are not evaluated; pipe what it makes to "check -"`;
    return { manifests: [], unread: [{ bundle, file, reason, containsAck: true }] };
  }
  const firstLine = /^(?!---)[^#\s].*/m.exec(text)?.[0] ?? '';
  const isYaml = TEMPLATE.test(file) || /^(?:apiVersion:|kind:|```)/.test(firstLine);
  return isYaml ? readPlainText(text, bundle, files) : { manifests: [], unread: [] };
}

/** Whether the file seems to embed a whole ACK object, as a script or a wrapper object can. */
export function embedsAck(file: string, { tree }: RepoFiles): boolean {
  if (NEVER_APPLIED.test(file)) return false;
  const text = isManifestName(file) ? tree.textIf(file, ACK_VERSION) : tree.smallTextIf(file, ACK_VERSION);
  return (
    text !== undefined &&
    !IS_CRD.test(text) &&
    /services\.k8s\.aws\/v\d[^]{0,200}\bmetadata\b[^]{0,2000}\bspec\b/.test(text)
  );
}

/** The folders that the file seems to give to Argo CD or Flux. A text search, so it works in any language. */
export function findDeployedPaths(file: string, { tree }: RepoFiles): string[] {
  const text = NEVER_APPLIED.test(file) ? '' : (tree.smallTextIf(file, /repo_?URL|source_?Ref/i) ?? '');
  const paths = text.replace(/^[ \t]*(?:#|\/\/).*/gm, '').matchAll(/\bpath["']? *[:=] *["']?(?:\.?\/)?(\w[\w./-]*)/g);
  return [...paths].map(([, path = '']) => path.replace(/\/+$/, ''));
}

const CHAINSAW_ASSERTION = /\b(?:assert|error|patch):[\s{]*(?:timeout: *\S+\s+)?file: *["']?([\w./-]+)/g;

/** The files that kuttl's and Chainsaw's tests compare objects with. Like a patch, each holds only some fields. */
export function findAssertions({ tree }: RepoFiles): Set<string> {
  const files = tree.files.flatMap((file) => {
    if (/[\\/]\d+-(?:assert|errors)\b[^\\/]*$/.test(file)) return file;
    const test = /chainsaw-test\.ya?ml$/.test(file) ? (tree.textIf(file) ?? '') : '';
    return [...test.matchAll(CHAINSAW_ASSERTION)].map(([, name = '']) => join(dirname(file), name));
  });
  return new Set(files);
}

function lacksApiVersionOrKind({ value }: LocatedValue): boolean {
  return (
    isFields(value) &&
    !asObject(value) &&
    Object.keys(value).some((key) => /^api[-_]?version$/i.test(key) && textAt(value, key)?.includes('services.k8s.aws'))
  );
}
