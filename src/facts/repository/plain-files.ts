// The objects of the files that are no part of an overlay or a chart.
import { asObject } from '../../domain/kube/object.ts';
import type { Declared, Unit, Unread, Written } from '../../domain/repository/declared.ts';
import { isManifestName, parseDocuments } from '../../lib/documents.ts';
import { UserError } from '../../lib/errors.ts';
import { isFields, textAt } from '../../lib/values.ts';
import { HOLDER, HOLDS_ACK, deployersDigestOf, writtenIn, type Files } from './files.ts';

const IS_CRD = /^kind: *["']?CustomResourceDefinition\b/m;

interface Read {
  declared: Declared[];
  unread: Unread[];
}

export function readPlainText(text: string, unit: Unit, { aliases, compares, worthReading }: Files): Read {
  const holdsAck = HOLDS_ACK.test(text);
  const unreadFor = (reason: string): Unread => ({ unit, file: unit.path, reason, holdsAck });
  let declared: Declared[] = [];
  try {
    const isWanted = (document: string): boolean =>
      IS_CRD.test(document) ? compares && HOLDER.test(document) : worthReading.test(document);
    const documents = writtenIn(text, unit.path, unit.id, isWanted, aliases);
    declared = documents.flatMap((written) => {
      const object = asObject(written.value);
      return object ? { ...written, object, unit } : [];
    });
    // No tool applies a file of which another document is broken, as by a Markdown fence.
    if (holdsAck) parseDocuments(text, unit.id, (document) => !IS_CRD.test(document) && !isWanted(document), aliases);
    const halves = documents.length > declared.length ? documents.filter(isHalfObject) : [];
    return {
      declared,
      unread: halves.map((half) =>
        unreadFor(`line ${half.locate([]).line}: this object lacks its apiVersion or its kind`),
      ),
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const reason = error.message
      .replace(`${unit.id}:`, 'line ')
      .replace(/this is an unrendered Helm template.*/, 'it is a template, and no chart holds it');
    const deployersDigest = deployersDigestOf([text]);
    const isListed = holdsAck || compares || deployersDigest !== undefined || text.includes('aws-controllers-k8s');
    return { declared, unread: isListed ? [{ ...unreadFor(reason), deployersDigest }] : [] };
  }
}

/** Prose, copies that an editor or a person has set aside, and what is not text. */
const NEVER_APPLIED =
  /\.(?:mdx?|markdown|rst|adoc|html?|log|bak|orig|old|disabled|example|sample|patch|diff|png|jpe?g|gif|svg|pdf|t?gz|zip|jar)$|~$/i;
const TEMPLATE = /\.ya?ml[._-]\w+$|\.(?:tpl|tmpl|template|j2|jinja2?|envsubst)$/i;
const LANGUAGE = /\.(jsonnet|libsonnet|cue|tf|tofu|pkl|dhall)$/;
const ACK_VERSION = /services\.k8s\.aws\/v\d/;

/** A file whose name does not end as a manifest's does. */
export function readOtherFile(file: string, files: Files): Read {
  const text = NEVER_APPLIED.test(file) ? undefined : files.tree.smallTextIf(file, ACK_VERSION);
  const language = LANGUAGE.exec(file)?.[1];
  if (text === undefined) return { declared: [], unread: [] };
  const unit = files.unit('file', file);
  if (language) {
    const reason = `it makes ACK objects, and .${language} files are not evaluated; pipe what it makes to "check -"`;
    return { declared: [], unread: [{ unit, file, reason, holdsAck: true }] };
  }
  const firstLine = /^(?!---)[^#\s].*/m.exec(text)?.[0] ?? '';
  const isYaml = TEMPLATE.test(file) || /^(?:apiVersion:|kind:|```)/.test(firstLine);
  return isYaml ? readPlainText(text, unit, files) : { declared: [], unread: [] };
}

/** Whether the file may hold a whole ACK object, as a script or a wrapping object can. */
export function embedsAck(file: string, { tree }: Files): boolean {
  if (NEVER_APPLIED.test(file)) return false;
  const text = isManifestName(file) ? tree.textIf(file, ACK_VERSION) : tree.smallTextIf(file, ACK_VERSION);
  return (
    text !== undefined &&
    !IS_CRD.test(text) &&
    /services\.k8s\.aws\/v\d[^]{0,200}\bmetadata\b[^]{0,2000}\bspec\b/.test(text)
  );
}

/** The folders that the file seems to give to Argo CD or Flux, in whatever language, whether or not that is understood. */
export function pathsNamedIn(file: string, { tree }: Files): string[] {
  const text = NEVER_APPLIED.test(file) ? '' : (tree.smallTextIf(file, /repo_?URL|source_?Ref/i) ?? '');
  const paths = text.replace(/^[ \t]*(?:#|\/\/).*/gm, '').matchAll(/\bpath["']? *[:=] *["']?(?:\.?\/)?(\w[\w./-]*)/g);
  return [...paths].map(([, path = '']) => path.replace(/\/+$/, ''));
}

function isHalfObject({ value }: Written): boolean {
  return (
    isFields(value) &&
    !asObject(value) &&
    Object.keys(value).some((key) => /^api[-_]?version$/i.test(key) && textAt(value, key)?.includes('services.k8s.aws'))
  );
}
