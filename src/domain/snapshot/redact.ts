// Makes a snapshot fit to publish: every part of it goes through the masks.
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
import { CRDS, DEPLOYMENTS, resourceName } from '../kube/reader.ts';
import type { Subject } from '../kube/subject.ts';
import { MASK } from '../secrets/values.ts';
import { FieldMasker } from './fields.ts';
import { Masks } from './masks.ts';
import { unpackRelease, type Unpacked } from './release.ts';
import { asController, Scope } from './scope.ts';
import type { Failure, Snapshot } from './snapshot.ts';
import { Vocabulary } from './vocabulary.ts';

interface Redacted {
  snapshot: Snapshot;
  /** A subject as the snapshot names it. */
  maskSubject: (subject: Subject) => Subject;
}

const HELM_LABELS = ['name', 'owner', 'status', 'version'];

export function redactSnapshot(taken: Snapshot): Redacted {
  const redactor = new Redactor(taken);
  const { masks } = redactor;
  redactor.learnNames();
  redactor.redact();
  redactor.learnOmitted();
  masks.isLearning = false;
  const { schemas, ...rest } = redactor.redact();
  // The example ids in a CRD's descriptions stay, since a CRD is known by its exact text.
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
  private readonly records = new Map<KubeObject, Unpacked>();
  /** By qualified name: the releases that are in scope. */
  private readonly releases = new Set<string>();
  private readonly scope: Scope;
  private readonly fields: FieldMasker;
  /** The objects in scope, as a log names them. */
  private readonly logged: Set<string>;

  constructor(private readonly taken: Snapshot) {
    this.objects = Object.values(taken.objects).flat();
    this.scope = new Scope(taken.scope, this.objects);
    const parsed = new Map<string, KubeObject[]>();
    for (const record of [...(taken.objects.secrets ?? []), ...(taken.objects.configmaps ?? [])]) {
      if (record.kind !== 'Secret' && labelOf(record, 'owner') !== 'helm') continue;
      const unpacked =
        record.data === undefined ? { omitted: [] } : unpackRelease(record, (name) => this.holdsCrd(name), parsed);
      this.records.set(record, unpacked);
      if (unpacked.release && this.scope.hasRelease(unpacked.release)) this.releases.add(qualifiedReleaseName(record));
    }
    const written = [...this.records.values()].flatMap(({ release }) => release?.manifest ?? []);
    const all = [...this.objects, ...written];
    const crds = all.filter((object): object is Crd => isCrd(object) && !crdDefect(object));
    const services = all.flatMap(
      (object) =>
        serviceOfGroup(isCrd(object) ? groupOfCrdName(object.metadata.name) : groupOf(object)) ??
        asController(object)?.service ??
        [],
    );
    this.masks = new Masks(new Vocabulary(unique(services), crds));
    this.fields = new FieldMasker(this.masks, this.scope);
    this.logged = new Set(this.objects.filter((object) => this.scope.has(object)).map(formatLoggedName));
  }

  get releaseCount(): number {
    return [...this.records.values()].filter(({ release }) => release).length;
  }

  get standInCount(): number {
    return this.objects.filter((object) => !this.isInScope(object)).length;
  }

  /** Collects the values that are kept although no field's path is listed for them. */
  learnNames(): void {
    const { masks, taken } = this;
    const typed = [taken.scope.namespace, ...(taken.scope.labelSelector?.match(/[\w./-]+/g) ?? [])];
    for (const name of typed) masks.keep(name ?? '');
    for (const object of this.objects.filter((each) => this.isInScope(each))) {
      masks.keep(object.kind);
      if (this.records.has(object)) masks.keep(labelOf(object, 'name') ?? '');
      // A typo for one of AWS's constants is as harmless as the constant, and is the fault to be diagnosed.
      const parameters = awsParameters(serviceOfGroup(groupOf(object)) ?? '', object.kind) ?? [];
      for (const { rule, path } of findBrokenAwsRules(object.spec, parameters))
        if (rule === 'enum') masks.keep(String(dig(object, ...path.keys)));
    }
    // A controller that is out of scope still keeps its image and its chart, which give its version.
    for (const { image, chartName = '', deployment } of this.objects.flatMap((each) => asController(each) ?? [])) {
      for (const part of /([^/:@]+)(?::([^/@]+))?(?:@[^/]*)?$/.exec(image)?.slice(1) ?? []) masks.keep(part ?? '');
      if (masks.vocabulary.isKnown(chartName)) masks.keep(labelOf(deployment, 'helm.sh/chart') ?? '');
    }
    for (const { release } of this.records.values())
      if (release && (release.crds.length > 0 || release.manifest.some(asController)))
        for (const part of ['name', 'version', 'appVersion'].map((key) => textAt(release.chart, key) ?? ''))
          if (masks.vocabulary.isKnown(part)) masks.keep(part);
  }

  /**
   * A Secret often holds a region, a port or `postgres`. Masking such a value where it would stay would give the Secret
   * away, and so would a low number for its mask. So these count as any other values, and come last.
   */
  learnOmitted(): void {
    for (const { omitted } of this.records.values()) for (const value of omitted) this.masks.value(value, false);
  }

  redact(): Snapshot {
    const { masks, fields, taken } = this;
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
    // Each field is named, so that one which a later release adds does not get past unmasked.
    return {
      takenAt: taken.takenAt,
      scope: taken.scope,
      isComplete: taken.isComplete,
      hasLogs: taken.hasLogs,
      minorVersion: taken.minorVersion,
      objects: mapValues(taken.objects, (list) => list.map((object) => this.object(object))),
      logs: taken.logs.map((log) => ({
        ...maskFailure(maskQuery(log)),
        container: masks.text(log.container),
        answer: log.answer && (this.scope.hasNamespace(log.namespace) ? this.log(log.answer) : ''),
      })),
      reads: taken.reads.map((read) => ({
        ...maskFailure(maskQuery(read)),
        labelSelector: read.labelSelector && fields.selector(read.labelSelector),
      })),
      overviews: mapValues(taken.overviews, (overview, resource) => ({
        ...maskFailure(overview),
        answer: overview.answer && this.rows(overview.answer, resource),
      })),
      reviews: taken.reviews.map((review) => ({
        ...maskFailure(review),
        spec: fields.part(review.spec, 'review.spec', true),
        answer: fields.part(review.answer, 'review.answer', true),
      })),
      servedTypes: taken.servedTypes && maskFailure(taken.servedTypes),
      schemas: mapValues(taken.schemas, maskFailure),
      charts: taken.charts.map((chart) => ({
        ...chart,
        crds: (chart.crds as KubeObject[])
          .filter(({ metadata }) => this.holdsCrd(metadata.name))
          .map((crd) => fields.object(crd, true)),
      })),
      chartVersions: taken.chartVersions,
      redactions: [],
    };
  }

  /** The names of ACK's CRDs are public, whether or not they are installed. */
  maskName(name: string): string {
    if (name.startsWith('arn:')) return this.masks.value(name, true);
    return isAckGroup(groupOfCrdName(name)) ? name : this.masks.name(name);
  }

  /** Another project's CRD may be a team's own, with Helm values in its defaults. */
  private holdsCrd(name: string): boolean {
    return Boolean(this.taken.scope.allCharts) || isAckGroup(groupOfCrdName(name));
  }

  private isInScope(object: KubeObject): boolean {
    if (!this.records.has(object) || !this.scope.isNarrowed) return this.scope.has(object);
    return this.releases.has(qualifiedReleaseName(object));
  }

  private object(object: KubeObject): KubeObject {
    const { fields, scope } = this;
    const { apiVersion, kind, metadata } = object;
    const inScope = this.isInScope(object);
    const record = this.records.get(object);
    if (!record) return { ...fields.object(object, inScope), apiVersion, kind };
    const labels = Object.fromEntries(
      Object.entries(metadata.labels ?? {}).filter(([key]) => HELM_LABELS.includes(key)),
    );
    const head = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace, labels } };
    if (!record.release) return fields.object(head, inScope);
    const { manifest, crds, ...release } = record.release;
    const isInstall = inScope && manifest.some(asController);
    const isShown = (each: KubeObject): boolean =>
      inScope || !isCrd(each) || isAckGroup(groupOfCrdName(each.metadata.name));
    const isOwn = (written: KubeObject): boolean =>
      scope.hasWritten(written, release.namespace) ||
      (isInstall && !isAckGroup(groupOf(written)) && scope.hasNamespace(written.metadata.namespace));
    return {
      ...fields.object(head, inScope),
      release: {
        ...(fields.part(release, 'release', inScope) as Fields),
        crdFiles: crds.filter(isShown).map((crd) => ({
          name: `crds/${crd.metadata.name}.json`,
          text: toJson(fields.object(crd, true)),
        })),
        manifest: manifest.filter(isShown).map((each) => fields.object(each, inScope && isOwn(each))),
      },
    };
  }

  /** A row may be a whole object, so keep only what identifies a controller. Unread rows are kept only for CRDs. */
  private rows(rows: readonly { name: string }[], resource: string): { name: string; text: string }[] {
    const read = new Set(this.taken.objects[resource]?.map(({ metadata }) => metadata.name));
    return rows
      .filter(({ name }) => resource === resourceName(CRDS) || read.has(name))
      .map(({ name }) => this.maskName(name))
      .map((name) => ({ name, text: resource === resourceName(DEPLOYMENTS) ? `${name} controller ` : name }));
  }

  private log(log: string): string {
    return log
      .split('\n')
      .map(stripVTControlCharacters)
      .flatMap((line) => {
        const parsed = parseLineFields(line);
        if (!this.isLineInScope(line, parsed?.fields)) return [];
        // A difference that cannot be parsed, as in a line that was cut, could hold any value.
        if (!parsed) return this.masks.text(line.replace(/(?<="?diff"?[:=]).*/, ` ${MASK}`));
        const { diff: _diff, ...others } = parsed.fields;
        const kind = findLoggedObject(line)?.kind;
        const diff = listAt(parsed.fields, 'diff').map((entry) => this.difference(entry, kind));
        const fields = { ...(this.fields.part(others, 'log', true) as Fields), ...(diff.length > 0 && { diff }) };
        return this.masks.text(parsed.before) + toJson(fields);
      })
      .join('\n');
  }

  /** A controller logs every team's objects. */
  private isLineInScope(line: string, fields: Fields | undefined): boolean {
    if (!this.scope.isNarrowed) return true;
    const object = findLoggedObject(line);
    if (object) return this.logged.has(formatLoggedName({ kind: object.kind, metadata: object }));
    return this.scope.hasNamespace(textAt(fields, 'namespace') ?? /"namespace": ?"([^"]+)/.exec(line)?.[1]);
  }

  /** ACK logs both values of each field that differs. They are masked as that field of the object is. */
  private difference(entry: unknown, kind: string | undefined): unknown {
    const { masks, fields } = this;
    const parts = textsAt(entry, 'Path', 'Parts');
    const path = parts.join('.').replace(/^Spec/, 'spec');
    const [A, B] = ['A', 'B'].map((side) => fields.part(isFields(entry) ? entry[side] : null, path, true, kind));
    return { Path: { Parts: parts.map((part) => (masks.vocabulary.isKnown(part) ? part : masks.name(part))) }, A, B };
  }
}

function qualifiedReleaseName(record: KubeObject): string {
  return qualifiedName({ namespace: record.metadata.namespace, name: labelOf(record, 'name') ?? '' });
}

function formatLoggedName({
  kind,
  metadata,
}: {
  kind: string;
  metadata: { namespace?: string; name: string };
}): string {
  return `${kind} ${qualifiedName(metadata)}`;
}

function mapValues<T>(record: Record<string, T>, change: (value: T, key: string) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
