// Walks an object and picks, by each field's path, the Masks rule to apply. docs/snapshot.md repeats the lists below.
import { remember } from '../../lib/collections.ts';
import { toJson, tryParseJson } from '../../lib/json.ts';
import { dig, isFields, textAt, type Fields } from '../../lib/values.ts';
import { NOT_SYNCED } from '../ack/lifecycle/conditions.ts';
import { isCrd } from '../crd/crd.ts';
import { LAST_APPLIED } from '../kube/managed-fields.ts';
import { asObject, type KubeObject } from '../kube/object.ts';
import { isPairValue, isToolKey, isSecretPair } from '../secrets/names.ts';
import { placeUnder, type PathContext } from '../secrets/places.ts';
import type { Masks } from './masks.ts';
import type { Scope } from './scope.ts';

/** The fields kept unmasked in an object that is in scope. Paths omit list indexes. `KIND` is the object's kind. */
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

/** Fields that contain API terms. They are masked word by word, so only public words are kept. */
const TERMS = anyOf(
  'apiVersion|kind|roleRef.(?:kind|apiGroup)|subjects.(?:kind|apiGroup)',
  'metadata.(?:finalizers|ownerReferences.(?:apiVersion|kind)|annotations.(?:ack-doctor/ignore|services.k8s.aws/ignore-field-drift|argocd.argoproj.io/sync-options))',
  'metadata.managedFields.(?:manager|operation|subresource|apiVersion|fieldsType)',
  'status.(?:phase|conditions.(?:type|status))|.*matchExpressions.operator',
  'rules.(?:verbs|apiGroups|resources|nonResourceURLs)|spec.from.(?:path|resource.(?:kind|group))',
  '(?:spec.template.)?spec.containers.(?:name|image|env.(?:name|valueFrom.fieldRef.fieldPath))',
  'status.containerStatuses.(?:name|image)|release.chart.dependencies.repository',
  'log.(?:level|logger|caller|source|aws.service|(?:controller|reconciler )?(?:kind|group)?)',
  'review.(?!.*\\.(?:name|namespace|resourceNames)$).*',
);
const MESSAGES = anyOf('status.*(?:message|reason)|release.description|log.(?:msg|message|err|error|panic|stacktrace)');
/** Enum-like fields, which are kept if all their words are public. */
const CHOICES =
  /(?:type|mode|class|status|state|engine|protocol|action|effect|version|family|kind|group|strategy|acl|resourceNames)$/i;
/** Fields that refer to something by name. They are kept only if that name is kept elsewhere in the snapshot. */
const NAMES = /[./-]namespace$|namespaceSelector\.names$|^(?:subjects|log)\.name$/;
const CONTAINERS = /^(?:spec\.template\.)?spec\.containers$/;
/** A controller's flags and variables whose values the checks read. */
const SETTING =
  /^(?:--|ACK_)?(?:aws.region|deletion.policy|feature.gates|log.level|enable.[\w-]+|reconcile.[\w-]+|AWS_(?:\w+_FILE|ROLE_ARN))$/i;
const NAMESPACE_SETTING = /^(?:--|ACK_)?(?:watch|leader.election|system).namespace$/i;
/** A smaller number in a secret-looking field is taken to be a count, as in `maxTokens`. */
const SMALLEST_SECRET_NUMBER = 100_000;
/** The path given to JSON embedded in a string. Its children start with `spec..`, as no real field does. */
const DOCUMENT_ROOT = 'spec.';

interface Position {
  kind: string;
  path: string;
  /** The last part of the path, or '' if that is a map key chosen by the user. */
  field: string;
  isMap: boolean;
  place: PathContext;
  inScope: boolean;
}

export class FieldMasker {
  /** For each masked JSON document, the distinct originals that produced it, numbered from 0. */
  private readonly documents = new Map<string, Map<string, number>>();

  constructor(
    private readonly masks: Masks,
    private readonly scope: Scope,
  ) {}

  object(object: KubeObject, inScope: boolean): KubeObject {
    if (!isCrd(object)) return this.part(object, '', inScope, object.kind) as KubeObject;
    // Keep a CRD's schema, which identifies its version and has no user data. Mask its conversion webhook.
    const { spec, status, ...rest } = object;
    const conversion = this.part(dig(spec, 'conversion'), 'spec.conversion', true);
    return { ...(this.part(rest, '', true) as KubeObject), spec: { ...(spec as Fields), conversion }, status };
  }

  /** Masks a value as if it were the field at `path`, which may be a pseudo-path such as `log` for a log line. */
  part(value: unknown, path: string, inScope: boolean, kind = ''): unknown {
    const top: Position = { kind, path: '', field: '', isMap: false, place: 'open', inScope };
    return this.walk(
      value,
      path.split('.').reduce((at, key) => this.descend(at, key), top),
    );
  }

  selector(selector: string): string {
    return selector.replace(/[^\s,()=!<>]+/g, (word) => (/^(?:in|notin)$/.test(word) ? word : this.maskUserKey(word)));
  }

  private walk(value: unknown, at: Position): unknown {
    if (typeof value === 'string') return this.maskString(value, at);
    if (typeof value === 'number' || typeof value === 'bigint') return this.maskNumber(value, at);
    if (Array.isArray(value))
      return value.map((item) => this.walk(item, { ...at, isMap: false, place: placeUnder(at.place, 0) }));
    if (!isFields(value)) return value;
    if (at.path === 'metadata.managedFields.fieldsV1')
      return this.maskFieldSet(value, { ...at, path: '', field: '', place: 'open' });
    // A reference into a namespace that is out of scope is itself out of scope.
    const inScope = at.inScope && this.scope.hasNamespace(textAt(value, 'namespace'));
    const isSecret = isSecretPair(value);
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => {
        const childAt = this.descend({ ...at, inScope }, key);
        if (at.path.endsWith('metadata.annotations') && key === LAST_APPLIED)
          return [key, this.maskLastApplied(child, childAt)];
        if (CONTAINERS.test(at.path) && /^(?:command|args|env)$/.test(key) && Array.isArray(child))
          return [key, key === 'env' ? child.map((each) => this.maskEnvVar(each, childAt)) : this.maskArgs(child)];
        return [
          this.maskKey(key, at),
          this.walk(child, isSecret && isPairValue(key) ? { ...childAt, place: 'secret' } : childAt),
        ];
      }),
    );
  }

  private descend(at: Position, key: string): Position {
    const path = at.path ? `${at.path}.${key}` : key;
    if (!this.isUserKey(key, at))
      return { ...at, path, field: key, isMap: this.masks.vocabulary.isMap(key), place: placeUnder(at.place, key) };
    const isToolLabel = isToolKey(key) && /(?:labels|annotations)$/i.test(at.field);
    // Never treat a label as secret, whatever its key: it must get the same mask as the selectors that match it.
    const place = isToolLabel || /^(?:match)?labels$/i.test(at.field) ? 'open' : placeUnder(at.place, key);
    return { ...at, path, field: isToolLabel ? 'type' : '', isMap: false, place };
  }

  /** Whether the user chose the key. A field such as `environment` is a map in one kind and an object in another. */
  private isUserKey(key: string, { isMap, field }: Position): boolean {
    return isMap && (/labels|annotations|tags|data/i.test(field) || !this.masks.vocabulary.hasField(key));
  }

  private maskKey(key: string, at: Position): string {
    if (this.isUserKey(key, at)) return this.maskUserKey(key);
    return this.masks.vocabulary.isLikeField(key) ? key : this.masks.name(key);
  }

  private maskUserKey(key: string): string {
    return isToolKey(key) && this.masks.vocabulary.isKnown(key) ? key : this.masks.value(key, false);
  }

  private maskNumber(value: number | bigint, { path, place }: Position): unknown {
    if (place === 'secret' && value >= SMALLEST_SECRET_NUMBER) return this.masks.secret(String(value), true);
    // No schema describes embedded JSON, so mask long numbers: they may be customer or card numbers.
    return path.startsWith(DOCUMENT_ROOT + '.') && /\d{8}/.test(String(value))
      ? this.masks.value(String(value), false)
      : value;
  }

  private maskString(text: string, at: Position): string {
    const { masks } = this;
    const { path, field, place, inScope, kind } = at;
    const genericPath =
      kind && path.toLowerCase().startsWith(`spec.${kind.toLowerCase()}`)
        ? `spec.KIND${path.slice(5 + kind.length)}`
        : path;
    // `field` is empty for a map key, so a tag such as `mail.from.name` cannot pass for a kept field.
    if (field && KEPT.test(genericPath)) {
      if (inScope) return masks.keep(text);
      return /^spec\.\w+$/.test(path) ? masks.identity(text) : masks.name(text);
    }
    if (TERMS.test(path)) return masks.text(text);
    if (MESSAGES.test(path) && field)
      return inScope || text === '' || text === NOT_SYNCED ? masks.text(text) : masks.mask(text);
    if (path === 'subjects.name' && text.startsWith('system:')) return masks.text(text);
    if (place === 'secret' || place === 'setting') return masks.secret(text, place === 'secret');
    if (NAMES.test(path)) return masks.name(text);
    const document = /^(?:spec|status)\.|\/adoption-fields$/.test(path) ? this.maskEmbeddedJson(text, at) : undefined;
    return document ?? (CHOICES.test(field) ? masks.choice(text, inScope) : masks.value(text, inScope));
  }

  /** Masks JSON embedded in a string, such as a policy, which IAM returns URL-encoded. Undefined if not JSON. */
  private maskEmbeddedJson(text: string, at: Position): string | undefined {
    const isEncoded = text.startsWith('%7B');
    const json = isEncoded
      ? text.replace(/%([0-7][\dA-F])/gi, (_, hex: string) => String.fromCodePoint(parseInt(hex, 16)))
      : text;
    const parsed = /^\s*[{[]/.test(json) ? tryParseJson(json) : undefined;
    if (parsed === undefined) return undefined;
    const masked = toJson(this.walk(parsed, { ...at, path: DOCUMENT_ROOT, field: '', isMap: false, place: 'open' }));
    // If nothing was masked, return the exact original, because it may end up in a printed patch.
    if (masked.replace(/\s/g, '') === json.replace(/\s/g, '')) return text;
    // Pad with spaces, so that documents that differed only in formatting still differ after masking.
    const layouts = remember(this.documents, masked, () => new Map<string, number>());
    const padded = masked + ' '.repeat(remember(layouts, json, () => layouts.size));
    return isEncoded ? encodeURIComponent(padded) : padded;
  }

  private maskLastApplied(text: unknown, at: Position): unknown {
    const parsed = typeof text === 'string' ? tryParseJson(text) : undefined;
    if (!asObject(parsed)) return this.walk(text, at);
    const object = parsed as KubeObject;
    return toJson(isCrd(object) ? this.object(object, true) : this.part(object, '', at.inScope, at.kind));
  }

  /** In managedFields, `f:` prefixes a field name, and `k:` and `v:` prefix JSON that identifies a list item. */
  private maskFieldSet(set: Fields, at: Position): Fields {
    return Object.fromEntries(
      Object.entries(set).map(([key, child]) => {
        const [prefix, rest] = [key.slice(0, 2), key.slice(2)];
        const item = /^[kvi]:$/.test(prefix) ? tryParseJson(rest) : undefined;
        const masked =
          prefix === 'f:'
            ? prefix + this.maskKey(rest, at)
            : item === undefined
              ? this.masks.value(key, false)
              : prefix + toJson(this.walk(item, { ...at, isMap: false }));
        return [
          masked,
          isFields(child)
            ? this.maskFieldSet(child, prefix === 'f:' ? this.descend(at, rest) : { ...at, isMap: false })
            : {},
        ];
      }),
    );
  }

  private maskEnvVar(variable: unknown, at: Position): unknown {
    if (!isFields(variable) || typeof variable.value !== 'string') return this.walk(variable, { ...at, place: 'open' });
    const { value, ...rest } = variable;
    return {
      ...(this.walk(rest, { ...at, place: 'open' }) as Fields),
      value: this.maskSetting(String(rest.name), value),
    };
  }

  private maskArgs(args: unknown[]): string[] {
    return args.map(String).map((word, index) => {
      const [, flag, value] = /^(--[a-z][a-z\d-]*)(?:=(.*))?$/s.exec(word) ?? [];
      if (!flag) return this.maskSetting(String(args[index - 1]), word);
      return this.masks.text(flag) + (value === undefined ? '' : `=${this.maskSetting(flag, value)}`);
    });
  }

  private maskSetting(name: string, value: string): string {
    const [, variable] = /^\$\((\w+)\)$/.exec(value) ?? [];
    if (variable) return `$(${this.masks.text(variable)})`;
    if (SETTING.test(name) || value === './bin/controller') return this.masks.text(value);
    if (NAMESPACE_SETTING.test(name)) return value.replace(/[^\s,]+/g, (namespace) => this.masks.name(namespace));
    if (/watch.selectors$/i.test(name)) return this.selector(value);
    return this.masks.secret(value, placeUnder('open', name) === 'secret');
  }
}
