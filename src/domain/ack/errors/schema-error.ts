// Parses the errors with which Argo CD, Flux, Helm and kubectl reject a field that the CRD lacks.
import { groupBy } from '../../../lib/collections.ts';
import { unwrap } from '../../../lib/unwrap.ts';
import { compareVersions } from '../../../lib/versions.ts';
import { ITEMS, type Path } from '../../crd/path.ts';
import { listCrdRevisions } from '../atlas/crds.ts';
import { parseFieldPath } from '../../crd/field-path.ts';
import { firstReleaseWithField } from '../atlas/field-history.ts';
import { atlasServices } from '../atlas/releases.ts';
import { readHistory } from '../atlas/table.ts';
import { groupOfCrdName, serviceOfGroup } from '../names.ts';

export interface UndeclaredField {
  path: Path;
  kind?: string;
  service?: string;
}

const MAX_FIELDS = 20;
const PATH = String.raw`(?:spec|status)(?:\.\w{1,100}|\[[^\]]{0,200}\]){0,20}`;
const SERVER_SIDE = new RegExp(String.raw`\.(${PATH}): field not declared in schema`, 'g');
const STRICT = new RegExp(String.raw`unknown field \\?"(${PATH})\\?"`, 'g');
const CLIENT_SIDE = new RegExp(
  String.raw`ValidationError\((\w{1,100})\.(${PATH})\): unknown field \\?"(\w{1,100})`,
  'g',
);
const KIND =
  /Kind=(\w{1,100})|\b(\w{1,100}) in version \\?"v1|\b([A-Z]\w{1,100})\/[\w.-]{1,253}\/[\w.-]{1,253} dry-run/;
const SERVICE = /\b([a-z\d]{1,60})\.services\.k8s\.aws|aws\.k8s\.services\.([a-z\d]{1,60})\./;
/** Matches an error about a kind from a non-ACK API group. */
const NON_ACK_GROUP = /\b(?<!services\.k8s\.aws\/)v\d\w{0,10}, Kind=| in (?!aws\.k8s\.services)(?:io|com|org)\./;

export function parseUndeclaredFields(text: string): UndeclaredField[] {
  if (!/unknown\s+field|not\s+declared/.test(text)) return [];
  const flat = unwrap(text);
  const service = SERVICE.exec(flat)?.slice(1).find(Boolean);
  if (!service && NON_ACK_GROUP.test(flat)) return [];
  const kind = KIND.exec(flat)?.slice(1).find(Boolean);
  return [
    ...[...flat.matchAll(SERVER_SIDE), ...flat.matchAll(STRICT)].map(([, path = '']) => ({ kind, path })),
    ...[...flat.matchAll(CLIENT_SIDE)].map(([, named, parent, name]) => ({ kind: named, path: `${parent}.${name}` })),
  ]
    .slice(0, MAX_FIELDS)
    .map((field) => ({ ...field, service, path: parseFieldPath(field.path.replace(/\[[^\]]*\]/g, '[]')) }));
}

/** A CRD that has a given field, and the range of releases in which it does. */
export interface CrdWithField {
  service: string;
  crd: string;
  kind: string;
  /** The first release that has the field, or that restored it after a removal. */
  since: string;
  /** The last release that has the field. Undefined if the newest release still has it. */
  until?: string;
}

/** The released CRDs that have or once had the field, limited to the kind and service in the error. */
export function findCrdsWithField({ path, kind, service }: UndeclaredField): CrdWithField[] {
  const rowPath = ['v1alpha1', ...path.segments.map((step) => (step === ITEMS ? '[]' : String(step)))].join('.');
  return (service ? [service] : atlasServices()).flatMap((name) => {
    const rows = readHistory(name, 'crds');
    const withField = rows.filter(({ cells: [crd = '', at] }) => at === rowPath && serviceOfGroup(groupOfCrdName(crd)));
    return [...groupBy(withField, ({ cells: [crd = ''] }) => crd)].flatMap(([crd, runs]) => {
      const newest = listCrdRevisions(name, crd).at(-1)?.crd().spec.names.kind;
      if (!newest || (kind && kind !== newest)) return [];
      const since = firstReleaseWithField(name, { crd, apiVersion: 'v1alpha1', path });
      const last = runs.toSorted((a, b) => compareVersions(a.first, b.first)).at(-1) ?? runs[0];
      return { service: name, crd, kind: newest, since: since ?? last.first, until: last.last };
    });
  });
}
