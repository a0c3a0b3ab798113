// Makes a snapshot fit to publish. Redactor walks the snapshot, and FieldMasker picks a rule for each field by path.
// Masks applies that rule to one string, and asks Vocabulary which words are public.
import { stripVTControlCharacters } from 'node:util';
import { unique } from '../../lib/collections.ts';
import { toJson } from '../../lib/json.ts';
import { dig, isFields, listAt, textAt, textsAt, type Fields } from '../../lib/values.ts';
import { findBrokenAwsRules } from '../ack/atlas/aws-rules.ts';
import { awsParameters } from '../ack/atlas/parameters.ts';
import { parseLineFields, findLoggedObject } from '../ack/logs/log.ts';
import { groupOfCrdName, isAckGroup, serviceOfGroup } from '../ack/names.ts';
import { crdDefect, isCrd, type Crd } from '../crd/crd.ts';
import { groupOf, labelOf, qualifiedName, type KubeObject } from '../kube/object.ts';
import { CRDS, DEPLOYMENTS, resourceName, type TableRow } from '../kube/reader.ts';
import { formatSubject, subjectOf, type Subject } from '../kube/subject.ts';
import { MASK } from '../secrets/values.ts';
import { FieldMasker } from './fields.ts';
import { Masks } from './masks.ts';
import { unpackRelease, type Unpacked } from './release.ts';
import { asController, Scope } from './scope.ts';
import type { Failure, Snapshot, SnapshotScope } from './snapshot.ts';
import { Vocabulary } from './vocabulary.ts';

interface Redacted {
  snapshot: Snapshot;
  /** Masks an object's name and namespace so that they match the redacted snapshot. */
  maskSubject: (subject: Subject) => Subject;
}

const HELM_LABELS = ['name', 'owner', 'status', 'version'];

export function redactSnapshot(original: Snapshot): Redacted {
  // A diagnosis also reads other projects' CRDs, such as kro's to name an object's owner.
  const objects = mapValues(original.objects, (list) => list.filter((object) => isIncluded(object, original.scope)));
  const redactor = new Redactor({ ...original, objects });
  const { masks } = redactor;
  redactor.learnNames();
  // A dry run that only teaches `masks` what is kept and what is masked, so that the second run can be consistent.
  redactor.redact();
  redactor.learnOmitted();
  masks.isLearning = false;
  const { schemas, ...rest } = redactor.redact();
  // Skip CRDs: their account ids are only examples, and a CRD's version is recognised by its exact text.
  const redacted = masks.accounts.inData(
    rest,
    (key, parent) => key === 'crdFiles' || (key === 'spec' && parent.kind === CRDS.kind),
  );
  const redactions = [
    { what: 'values and words', count: new Set(toJson(redacted).match(/masked[\da-f]{8}/gi)).size },
    { what: 'account ids', count: masks.accounts.size },
    { what: "Helm releases' values, templates and Secrets", count: redactor.releaseCount },
    { what: 'objects out of scope, now anonymous stand-ins', count: redactor.standInCount },
  ].filter(({ count }) => count > 0);
  const maskSubject = ({ name, namespace, ...type }: Subject): Subject =>
    masks.accounts.inData({
      ...type,
      ...(namespace && { namespace: masks.name(namespace) }),
      name: redactor.maskName(name),
    });
  return { snapshot: { ...redacted, schemas, redactions }, maskSubject };
}

class Redactor {
  readonly masks: Masks;
  private readonly objects: KubeObject[];
  private readonly helmRecords = new Map<KubeObject, Unpacked>();
  /** The `namespace/name` of each Helm release that is in scope. */
  private readonly releasesInScope = new Set<string>();
  private readonly scope: Scope;
  private readonly fields: FieldMasker;
  /** The objects in scope, in the form of `formatSubject`, for filtering log lines. */
  private readonly loggedNames: Set<string>;

  constructor(private readonly original: Snapshot) {
    this.objects = Object.values(original.objects).flat();
    this.scope = new Scope(original.scope, this.objects);
    const parsed = new Map<string, KubeObject[]>();
    for (const record of [...(original.objects.secrets ?? []), ...(original.objects.configmaps ?? [])]) {
      if (record.kind !== 'Secret' && labelOf(record, 'owner') !== 'helm') continue;
      const unpacked =
        record.data === undefined
          ? { omitted: [] }
          : unpackRelease(record, (each) => isIncluded(each, original.scope), parsed);
      this.helmRecords.set(record, unpacked);
      if (unpacked.release && this.scope.hasRelease(unpacked.release))
        this.releasesInScope.add(qualifiedReleaseName(record));
    }
    const rendered = [...this.helmRecords.values()].flatMap(({ release }) => release?.manifest ?? []);
    const all = [...this.objects, ...rendered];
    const crds = all.filter((object): object is Crd => isCrd(object) && !crdDefect(object));
    const services = all.flatMap(
      (object) =>
        serviceOfGroup(isCrd(object) ? groupOfCrdName(object.metadata.name) : groupOf(object)) ??
        asController(object)?.service ??
        [],
    );
    this.masks = new Masks(new Vocabulary(unique(services), crds));
    this.fields = new FieldMasker(this.masks, this.scope);
    this.loggedNames = new Set(
      this.objects.filter((object) => this.scope.has(object)).map((object) => formatSubject(subjectOf(object))),
    );
  }

  get releaseCount(): number {
    return [...this.helmRecords.values()].filter(({ release }) => release).length;
  }

  get standInCount(): number {
    return this.objects.filter((object) => !this.isInScope(object)).length;
  }

  /** Marks as kept the harmless values that KEPT_FIELDS does not cover, such as kinds and controller versions. */
  learnNames(): void {
    const { masks, original } = this;
    const scopeNames = [original.scope.namespace, ...(original.scope.labelSelector?.match(/[\w./-]+/g) ?? [])];
    for (const name of scopeNames) masks.keep(name ?? '');
    for (const object of this.objects.filter((each) => this.isInScope(each))) {
      masks.keep(object.kind);
      if (this.helmRecords.has(object)) masks.keep(labelOf(object, 'name') ?? '');
      // Keep a misspelt enum value: it is as harmless as the correct value, and is the fault to be diagnosed.
      const parameters = awsParameters(serviceOfGroup(groupOf(object)) ?? '', object.kind) ?? [];
      for (const { rule, path } of findBrokenAwsRules(object.spec, parameters))
        if (rule === 'enum') masks.keep(String(dig(object, ...path.keys)));
    }
    // Keep the image and chart names even of a controller that is out of scope, because they give its version.
    for (const { image, chartName = '', deployment } of this.objects.flatMap((each) => asController(each) ?? [])) {
      for (const part of /([^/:@]+)(?::([^/@]+))?(?:@[^/]*)?$/.exec(image)?.slice(1) ?? []) masks.keep(part ?? '');
      if (masks.vocabulary.isKnown(chartName)) masks.keep(labelOf(deployment, 'helm.sh/chart') ?? '');
    }
    for (const { release } of this.helmRecords.values())
      if (release && (release.crds.length > 0 || release.manifest.some(asController)))
        for (const part of ['name', 'version', 'appVersion'].map((key) => textAt(release.chart, key) ?? ''))
          if (masks.vocabulary.isKnown(part)) masks.keep(part);
  }

  // Learns the values of the Secrets dropped from Helm releases. They come last and count as ordinary values: masking
  // a region or `postgres` that is otherwise kept would reveal it as a Secret's value, and so would a low mask number.
  learnOmitted(): void {
    for (const { omitted } of this.helmRecords.values()) for (const value of omitted) this.masks.value(value, false);
  }

  redact(): Snapshot {
    const { masks, fields, original } = this;
    const maskFailure = <T extends { failure?: Failure }>({ failure, ...rest }: T): T =>
      ({
        ...rest,
        failure: failure && {
          status: failure.status,
          message: masks.text(failure.message),
          caller: failure.caller && masks.text(failure.caller),
        },
      }) as T;
    const maskQuery = <T extends { namespace?: string; name?: string }>(query: T): T => ({
      ...query,
      namespace: query.namespace && masks.name(query.namespace),
      name: query.name && this.maskName(query.name),
    });
    // List every field rather than spread, so that a field added later cannot get through unmasked.
    return {
      takenAt: original.takenAt,
      scope: original.scope,
      isComplete: original.isComplete,
      hasLogs: original.hasLogs,
      minorVersion: original.minorVersion,
      objects: mapValues(original.objects, (list) => list.map((object) => this.redactObject(object))),
      logs: original.logs.map((log) => ({
        ...maskFailure(maskQuery(log)),
        container: masks.text(log.container),
        answer: log.answer && (this.scope.hasNamespace(log.namespace) ? this.redactLog(log.answer) : ''),
      })),
      reads: original.reads.map((read) => ({
        ...maskFailure(maskQuery(read)),
        labelSelector: read.labelSelector && fields.selector(read.labelSelector),
      })),
      overviews: mapValues(original.overviews, (overview, resource) => ({
        ...maskFailure(overview),
        answer: overview.answer && this.redactRows(overview.answer, resource),
      })),
      reviews: original.reviews.map((review) => ({
        ...maskFailure(review),
        spec: fields.part(review.spec, 'review.spec', true),
        answer: fields.part(review.answer, 'review.answer', true),
      })),
      servedTypes: original.servedTypes && maskFailure(original.servedTypes),
      schemas: mapValues(original.schemas, maskFailure),
      charts: original.charts.map((chart) => ({
        ...chart,
        crds: (chart.crds as KubeObject[])
          .filter((crd) => isIncluded(crd, original.scope))
          .map((crd) => fields.object(crd, true)),
      })),
      chartVersions: original.chartVersions,
      redactions: [],
    };
  }

  /** Masks an object's name. The names of ACK's CRDs are public, so they are always kept. */
  maskName(name: string): string {
    if (name.startsWith('arn:')) return this.masks.value(name, true);
    return isAckGroup(groupOfCrdName(name)) ? name : this.masks.name(name);
  }

  private isInScope(object: KubeObject): boolean {
    if (!this.helmRecords.has(object) || !this.scope.isNarrowed) return this.scope.has(object);
    return this.releasesInScope.has(qualifiedReleaseName(object));
  }

  private redactObject(object: KubeObject): KubeObject {
    const { fields, scope } = this;
    const { apiVersion, kind, metadata } = object;
    const inScope = this.isInScope(object);
    const record = this.helmRecords.get(object);
    if (!record) return { ...fields.object(object, inScope), apiVersion, kind };
    const labels = Object.fromEntries(
      Object.entries(metadata.labels ?? {}).filter(([key]) => HELM_LABELS.includes(key)),
    );
    const head = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace, labels } };
    // Of a Secret that a spec names, the checks read which keys were written and when. Annotations can hold its data.
    const { creationTimestamp, managedFields } = metadata;
    if (labels.owner !== 'helm' && inScope) Object.assign(head.metadata, { creationTimestamp, managedFields });
    if (!record.release) return fields.object(head, inScope);
    const { manifest, crds, ...release } = record.release;
    const installsController = inScope && manifest.some(asController);
    const isShown = (each: KubeObject): boolean =>
      inScope || !isCrd(each) || isAckGroup(groupOfCrdName(each.metadata.name));
    const isRenderedInScope = (rendered: KubeObject): boolean =>
      scope.hasWritten(rendered, release.namespace) ||
      (installsController && !isAckGroup(groupOf(rendered)) && scope.hasNamespace(rendered.metadata.namespace));
    return {
      ...fields.object(head, inScope),
      release: {
        ...(fields.part(release, 'release', inScope) as Fields),
        crdFiles: crds.filter(isShown).map((crd) => ({
          name: `crds/${crd.metadata.name}.json`,
          text: toJson(fields.object(crd, true)),
        })),
        manifest: manifest.filter(isShown).map((each) => fields.object(each, inScope && isRenderedInScope(each))),
      },
    };
  }

  /** Reduces table rows, which may quote whole objects, to names. Drops rows of unfetched objects, except CRDs. */
  private redactRows(rows: readonly TableRow[], resource: string): TableRow[] {
    const fetched = new Set(this.original.objects[resource]?.map(({ metadata }) => metadata.name));
    return rows
      .filter(({ name }) => resource === resourceName(CRDS) || fetched.has(name))
      .map(({ name }) => this.maskName(name))
      .map((name) => ({ name, text: resource === resourceName(DEPLOYMENTS) ? `${name} controller ` : name }));
  }

  private redactLog(log: string): string {
    return log
      .split('\n')
      .map(stripVTControlCharacters)
      .flatMap((line) => {
        const parsed = parseLineFields(line);
        if (!this.isLineInScope(line, parsed?.fields)) return [];
        // Drop the diff of a line that cannot be parsed, such as a truncated line, because it could contain any value.
        if (!parsed) return this.masks.text(line.replace(/(?<="?diff"?[:=]).*/, ` ${MASK}`));
        const { diff: _diff, ...others } = parsed.fields;
        const kind = findLoggedObject(line)?.kind;
        const diff = listAt(parsed.fields, 'diff').map((entry) => this.redactDiffEntry(entry, kind));
        const fields = { ...(this.fields.part(others, 'log', true) as Fields), ...(diff.length > 0 && { diff }) };
        return this.masks.text(parsed.before) + toJson(fields);
      })
      .join('\n');
  }

  /** A controller logs every team's objects, so the lines about objects out of scope must be dropped. */
  private isLineInScope(line: string, fields: Fields | undefined): boolean {
    if (!this.scope.isNarrowed) return true;
    const object = findLoggedObject(line);
    if (object) return this.loggedNames.has(formatSubject(object));
    return this.scope.hasNamespace(textAt(fields, 'namespace') ?? /"namespace": ?"([^"]+)/.exec(line)?.[1]);
  }

  /** ACK logs both values (A and B) of each field that differs. Masks them by the rule for that field of the spec. */
  private redactDiffEntry(entry: unknown, kind: string | undefined): unknown {
    const { masks, fields } = this;
    const parts = textsAt(entry, 'Path', 'Parts');
    const path = parts.join('.').replace(/^Spec/, 'spec');
    const [A, B] = ['A', 'B'].map((side) => fields.part(isFields(entry) ? entry[side] : null, path, true, kind));
    return { Path: { Parts: parts.map((part) => (masks.vocabulary.isKnown(part) ? part : masks.name(part))) }, A, B };
  }
}

/** Other CRDs than ACK's are left out by default: they may be private to a team, with secrets in their defaults. */
function isIncluded(object: KubeObject, { allCharts }: SnapshotScope): boolean {
  return !isCrd(object) || Boolean(allCharts) || isAckGroup(groupOfCrdName(object.metadata.name));
}

function qualifiedReleaseName(record: KubeObject): string {
  return qualifiedName({ namespace: record.metadata.namespace, name: labelOf(record, 'name') ?? '' });
}

function mapValues<T>(record: Record<string, T>, change: (value: T, key: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
