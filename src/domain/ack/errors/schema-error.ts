// Reads the errors with which Argo CD, Flux, Helm and kubectl refuse a field that the CRD lacks.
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
/** The group of something that is not ACK's. */
const FOREIGN = /\b(?<!services\.k8s\.aws\/)v\d\w{0,10}, Kind=| in (?!aws\.k8s\.services)(?:io|com|org)\./;

export function parseUndeclaredFields(text: string): UndeclaredField[] {
  if (!/unknown\s+field|not\s+declared/.test(text)) return [];
  const flat = unwrap(text);
  const service = SERVICE.exec(flat)?.slice(1).find(Boolean);
  if (!service && FOREIGN.test(flat)) return [];
  const kind = KIND.exec(flat)?.slice(1).find(Boolean);
  return [
    ...[...flat.matchAll(SERVER_SIDE), ...flat.matchAll(STRICT)].map(([, path = '']) => ({ kind, path })),
    ...[...flat.matchAll(CLIENT_SIDE)].map(([, named, parent, name]) => ({ kind: named, path: `${parent}.${name}` })),
  ]
    .slice(0, MAX_FIELDS)
    .map((field) => ({ ...field, service, path: parseFieldPath(field.path.replace(/\[[^\]]*\]/g, '[]')) }));
}

/** A CRD that has a field, and in which releases. */
export interface CrdWithField {
  service: string;
  crd: string;
  kind: string;
  /** The first release that has the field, or has it again after a gap. */
  since: string;
  /** Absent while the newest release has it. */
  until?: string;
}

/** The CRDs that have, or once had, the field, of the kind and service that the error names. */
export function findCrdsWithField({ path, kind, service }: UndeclaredField): CrdWithField[] {
  const place = ['v1alpha1', ...path.segments.map((step) => (step === ITEMS ? '[]' : String(step)))].join('.');
  return (service ? [service] : atlasServices()).flatMap((each) => {
    const rows = readHistory(each, 'crds');
    const withField = rows.filter(({ cells: [crd = '', at] }) => at === place && serviceOfGroup(groupOfCrdName(crd)));
    return [...groupBy(withField, ({ cells: [crd = ''] }) => crd)].flatMap(([crd, runs]) => {
      const newest = listCrdRevisions(each, crd).at(-1)?.crd().spec.names.kind;
      if (!newest || (kind && kind !== newest)) return [];
      const since = firstReleaseWithField(each, { crd, apiVersion: 'v1alpha1', path });
      const last = runs.toSorted((a, b) => compareVersions(a.first, b.first)).at(-1) ?? runs[0];
      return { service: each, crd, kind: newest, since: since ?? last.first, until: last.last };
    });
  });
}
