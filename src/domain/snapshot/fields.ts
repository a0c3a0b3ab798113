// Walks an object, and masks every string and key of it but those that its lists name. docs/snapshot.md has the same lists.
import { remember } from '../../lib/collections.ts';
import { toJson, tryParseJson } from '../../lib/json.ts';
import { dig, isFields, textAt, type Fields } from '../../lib/values.ts';
import { NOT_SYNCED } from '../ack/lifecycle/conditions.ts';
import { isCrd } from '../crd/crd.ts';
import { LAST_APPLIED } from '../kube/managed-fields.ts';
import { asObject, type KubeObject } from '../kube/object.ts';
import { isPairValue, isToolKey, namesSecret } from '../secrets/names.ts';
import { placeUnder, type PathContext } from '../secrets/places.ts';
import type { Masks } from './masks.ts';
import type { Scope } from './scope.ts';

/** The fields that stay as they are, in an object that is in scope. A path leaves out list indexes. */
export const KEPT_FIELDS = [
  'metadata.name',
  'metadata.namespace',
  'metadata.uid',
  'metadata.resourceVersion',
  'metadata.annotations.meta.helm.sh/release-name',
  'metadata.labels.helm.sh/chart',
  'spec.name',
  'spec.KINDName',
  'spec.KINDIdentifier',
  'spec.*.from.name',
  'spec.template.spec.serviceAccountName',
  'roleRef.name',
  'release.chart.name',
  'release.chart.version',
  'release.chart.appVersion',
  'release.chart.dependencies.name',
  'release.chart.dependencies.alias',
  'release.chart.dependencies.version',
];
const KEPT = new RegExp(
  `^(?:${KEPT_FIELDS.map((field) => field.replaceAll('.', '\\.').replace('*', '\\w.*')).join('|')})$`,
  'i',
);

const anyOf = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join('|')})$`, 'i');

/** Fields that hold the terms of an API. Only their known words are kept. */
const TERMS = anyOf(
  'apiVersion|kind|roleRef.(?:kind|apiGroup)|subjects.(?:kind|apiGroup)',
  'metadata.(?:finalizers|ownerReferences.(?:apiVersion|kind)|annotations.(?:ack-doctor/ignore|argocd.argoproj.io/sync-options))',
  'metadata.managedFields.(?:manager|operation|subresource|apiVersion|fieldsType)',
  'status.(?:phase|conditions.(?:type|status))|.*matchExpressions.operator',
  'rules.(?:verbs|apiGroups|resources|nonResourceURLs)|spec.from.(?:path|resource.(?:kind|group))',
  '(?:spec.template.)?spec.containers.(?:name|image|env.(?:name|valueFrom.fieldRef.fieldPath))',
  'status.containerStatuses.(?:name|image)|release.chart.dependencies.repository',
  'log.(?:level|logger|caller|source|aws.service|(?:controller|reconciler )?(?:kind|group)?)',
  'review.(?!.*\\.(?:name|namespace|resourceNames)$).*',
);
const MESSAGES = anyOf('status.*(?:message|reason)|release.description|log.(?:msg|message|err|error|panic|stacktrace)');
/** These fields are kept if all their words are known. */
const CHOICES =
  /(?:type|mode|class|status|state|engine|protocol|action|effect|version|family|kind|group|strategy|acl|resourceNames)$/i;
/** These fields are kept only if the snapshot holds the thing that they name. */
const NAMES = /[./-]namespace$|namespaceSelector\.names$|^(?:subjects|log)\.name$/;
const CONTAINERS = /^(?:spec\.template\.)?spec\.containers$/;
/** A controller's flags and variables whose values the checks read. */
const SETTING =
  /^(?:--|ACK_)?(?:aws.region|deletion.policy|feature.gates|log.level|enable.[\w-]+|reconcile.[\w-]+|AWS_(?:\w+_FILE|ROLE_ARN))$/i;
const NAMESPACE_SETTING = /^(?:--|ACK_)?(?:watch|leader.election|system).namespace$/i;
/** A shorter number under a secret name is a count, as in `maxTokens`. */
const SMALLEST_SECRET_NUMBER = 100_000;
/** The path of JSON inside a string. No field of an object has a path that begins so. */
const DOCUMENT_ROOT = 'spec.';

/** Where the walk is in an object. */
interface At {
  kind: string;
  path: string;
  /** The last part of the path, or nothing if that is a key of the user's own. */
  field: string;
  isMap: boolean;
  place: PathContext;
  inScope: boolean;
}

export class FieldMasker {
  /** For each masked document, the original texts that were masked to it. */
  private readonly documents = new Map<string, Map<string, number>>();

  constructor(
    private readonly masks: Masks,
    private readonly scope: Scope,
  ) {}

  object(object: KubeObject, inScope: boolean): KubeObject {
    if (!isCrd(object)) return this.part(object, '', inScope, object.kind) as KubeObject;
    // A CRD is recognised by its exact schema, which holds no object's values. A webhook's address is private.
    const { spec, status, ...rest } = object;
    const conversion = this.part(dig(spec, 'conversion'), 'spec.conversion', true);
    return { ...(this.part(rest, '', true) as KubeObject), spec: { ...(spec as Fields), conversion }, status };
  }

  /** `path` says what the value is, such as `log` for the fields of a log line. */
  part(value: unknown, path: string, inScope: boolean, kind = ''): unknown {
    const top: At = { kind, path: '', field: '', isMap: false, place: 'open', inScope };
    return this.walk(
      value,
      path.split('.').reduce((at, key) => this.under(at, key), top),
    );
  }

  selector(selector: string): string {
    return selector.replace(/[^\s,()=!<>]+/g, (word) => (/^(?:in|notin)$/.test(word) ? word : this.ownKey(word)));
  }

  private walk(value: unknown, at: At): unknown {
    if (typeof value === 'string') return this.text(value, at);
    if (typeof value === 'number' || typeof value === 'bigint') return this.number(value, at);
    if (Array.isArray(value))
      return value.map((item) => this.walk(item, { ...at, isMap: false, place: placeUnder(at.place, 0) }));
    if (!isFields(value)) return value;
    if (at.path === 'metadata.managedFields.fieldsV1')
      return this.fieldSet(value, { ...at, path: '', field: '', place: 'open' });
    // A name with a `namespace` field beside it belongs to that namespace.
    const inScope = at.inScope && this.scope.hasNamespace(textAt(value, 'namespace'));
    const isSecret = namesSecret(value);
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => {
        const under = this.under({ ...at, inScope }, key);
        if (at.path.endsWith('metadata.annotations') && key === LAST_APPLIED) return [key, this.applied(child, under)];
        if (CONTAINERS.test(at.path) && /^(?:command|args|env)$/.test(key) && Array.isArray(child))
          return [key, key === 'env' ? child.map((each) => this.variable(each, under)) : this.flags(child)];
        return [
          this.key(key, at),
          this.walk(child, isSecret && isPairValue(key) ? { ...under, place: 'secret' } : under),
        ];
      }),
    );
  }

  private under(at: At, key: string): At {
    const path = at.path ? `${at.path}.${key}` : key;
    if (!this.isOwnKey(key, at))
      return { ...at, path, field: key, isMap: this.masks.vocabulary.isMap(key), place: placeUnder(at.place, key) };
    const isTools = isToolKey(key) && /(?:labels|annotations)$/i.test(at.field);
    // A label must still match its selectors after masking, whatever its key is.
    const place = isTools || /^(?:match)?labels$/i.test(at.field) ? 'open' : placeUnder(at.place, key);
    return { ...at, path, field: isTools ? 'type' : '', isMap: false, place };
  }

  /** One kind's map may have the name of another's structure, as `environment` has. */
  private isOwnKey(key: string, { isMap, field }: At): boolean {
    return isMap && (/labels|annotations|tags|data/i.test(field) || !this.masks.vocabulary.hasField(key));
  }

  private key(key: string, at: At): string {
    if (this.isOwnKey(key, at)) return this.ownKey(key);
    return this.masks.vocabulary.isLikeField(key) ? key : this.masks.name(key);
  }

  /** A key of a map, such as a tag's. */
  private ownKey(key: string): string {
    return isToolKey(key) && this.masks.vocabulary.isKnown(key) ? key : this.masks.value(key, false);
  }

  private number(value: number | bigint, { path, place }: At): unknown {
    if (place === 'secret' && value >= SMALLEST_SECRET_NUMBER) return this.masks.secret(String(value), true);
    // No schema says what a document's numbers are, so a long one may be a customer's or a card's.
    return path.startsWith(DOCUMENT_ROOT + '.') && /\d{8}/.test(String(value))
      ? this.masks.value(String(value), false)
      : value;
  }

  private text(text: string, at: At): string {
    const { masks } = this;
    const { path, field, place, inScope, kind } = at;
    const general =
      kind && path.toLowerCase().startsWith(`spec.${kind.toLowerCase()}`)
        ? `spec.KIND${path.slice(5 + kind.length)}`
        : path;
    // A key of the user's own, such as the tag `mail.from.name`, must not pass for a field.
    if (field && KEPT.test(general)) {
      if (inScope) return masks.keep(text);
      return /^spec\.\w+$/.test(path) ? masks.identity(text) : masks.name(text);
    }
    if (TERMS.test(path)) return masks.text(text);
    if (MESSAGES.test(path) && field)
      return inScope || text === '' || text === NOT_SYNCED ? masks.text(text) : masks.mask(text);
    if (path === 'subjects.name' && text.startsWith('system:')) return masks.text(text);
    if (place === 'secret' || place === 'setting') return masks.secret(text, place === 'secret');
    if (NAMES.test(path)) return masks.name(text);
    const document = /^(?:spec|status)\.|\/adoption-fields$/.test(path) ? this.document(text, at) : undefined;
    return document ?? (CHOICES.test(field) ? masks.choice(text, inScope) : masks.value(text, inScope));
  }

  /** ACK takes policies and the like as JSON in a string, and IAM returns them URL-encoded. */
  private document(text: string, at: At): string | undefined {
    const isEncoded = text.startsWith('%7B');
    const json = isEncoded
      ? text.replace(/%([0-7][\dA-F])/gi, (_, hex: string) => String.fromCodePoint(parseInt(hex, 16)))
      : text;
    const parsed = /^\s*[{[]/.test(json) ? tryParseJson(json) : undefined;
    if (parsed === undefined) return undefined;
    const masked = toJson(this.walk(parsed, { ...at, path: DOCUMENT_ROOT, field: '', isMap: false, place: 'open' }));
    // A text with no mask may end up in a printed patch, so it must be the cluster's own.
    if (masked.replace(/\s/g, '') === json.replace(/\s/g, '')) return text;
    // Texts that differ only in their layout must still differ.
    const layouts = remember(this.documents, masked, () => new Map<string, number>());
    const padded = masked + ' '.repeat(remember(layouts, json, () => layouts.size));
    return isEncoded ? encodeURIComponent(padded) : padded;
  }

  private applied(text: unknown, at: At): unknown {
    const parsed = typeof text === 'string' ? tryParseJson(text) : undefined;
    if (!asObject(parsed)) return this.walk(text, at);
    const object = parsed as KubeObject;
    return toJson(isCrd(object) ? this.object(object, true) : this.part(object, '', at.inScope, at.kind));
  }

  /** In managedFields, `f:` names a field, and `k:` and `v:` name a list's item by its content. */
  private fieldSet(set: Fields, at: At): Fields {
    return Object.fromEntries(
      Object.entries(set).map(([key, child]) => {
        const [mark, rest] = [key.slice(0, 2), key.slice(2)];
        const item = /^[kvi]:$/.test(mark) ? tryParseJson(rest) : undefined;
        const masked =
          mark === 'f:'
            ? mark + this.key(rest, at)
            : item === undefined
              ? this.masks.value(key, false)
              : mark + toJson(this.walk(item, { ...at, isMap: false }));
        return [
          masked,
          isFields(child) ? this.fieldSet(child, mark === 'f:' ? this.under(at, rest) : { ...at, isMap: false }) : {},
        ];
      }),
    );
  }

  private variable(variable: unknown, at: At): unknown {
    if (!isFields(variable) || typeof variable.value !== 'string') return this.walk(variable, { ...at, place: 'open' });
    const { value, ...rest } = variable;
    return { ...(this.walk(rest, { ...at, place: 'open' }) as Fields), value: this.setting(String(rest.name), value) };
  }

  private flags(args: unknown[]): string[] {
    return args.map(String).map((word, index) => {
      const [, flag, value] = /^(--[a-z][a-z\d-]*)(?:=(.*))?$/s.exec(word) ?? [];
      if (!flag) return this.setting(String(args[index - 1]), word);
      return this.masks.text(flag) + (value === undefined ? '' : `=${this.setting(flag, value)}`);
    });
  }

  private setting(name: string, value: string): string {
    const [, variable] = /^\$\((\w+)\)$/.exec(value) ?? [];
    if (variable) return `$(${this.masks.text(variable)})`;
    if (SETTING.test(name) || value === './bin/controller') return this.masks.text(value);
    if (NAMESPACE_SETTING.test(name)) return value.replace(/[^\s,]+/g, (namespace) => this.masks.name(namespace));
    if (/watch.selectors$/i.test(name)) return this.selector(value);
    return this.masks.secret(value, placeUnder('open', name) === 'secret');
  }
}
