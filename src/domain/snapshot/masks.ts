// Decides whether one string of a snapshot is kept or masked. It is kept only if it is known to be harmless.
import { once, remember } from '../../lib/collections.ts';
import { parseAwsError } from '../ack/errors/aws-error.ts';
import { AccountIds } from '../secrets/account-ids.ts';
import { Echoes } from '../secrets/echoes.ts';
import { maskShapes } from '../secrets/shapes.ts';
import { AWS_ID, REGION } from '../secrets/values.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Values of Kubernetes, Helm and ACK that every cluster has, and that the checks look for. */
const CONSTANTS =
  'default kube-system kube-public kube-node-lease retain delete adopt adopt-or-create Helm helm owner name status ' +
  'version deployed superseded failed uninstalled uninstalling pending-install pending-upgrade pending-rollback ' +
  '2012-10-17 2008-10-17';
const TIME = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:?\d\d)`;
const CIDR = String.raw`(?:\d{1,3}(?:\.\d{1,3}){3}|::)/\d{1,3}`;
const ARN = String.raw`(arn:aws[a-z-]{0,12}:[a-z\d-]{1,30}:(?:[a-z]{2}(?:-[a-z]{3,9}){1,2}-\d|\*)?:(?:\d{12}|aws|\*)?:)`;
const MASK = /^masked[\da-f]{8}$/i;
/** Gives a password a mask of its own. If it shared one with a user name or an engine, that would reveal it. */
const SECRET = '\0';
/** These values reveal nothing, even as a password. */
const BLANK = /^(?:true|false|null|\**|[-./])$/i;
/** These values do not identify their owner. */
const IMPERSONAL = new RegExp(String.raw`^(?:${TIME}|-?\d{1,7}(?:\.\d{1,6})?)$`);
/** A version, a network, or a class of instance. */
const TECHNICAL = new RegExp(
  String.raw`^(?:v?\d{1,4}(?:\.\d{1,4}){1,2}|${CIDR}|(?:[a-z]{2,5}\.)?[a-z]{1,2}\d[a-z]{0,4}\.(?:nano|micro|small|medium|metal|\d{0,2}x?large)(?:\.search)?)$`,
);
const IAM_ACTION_OR_SERVICE = /^([a-z\d-]+:(?:[A-Z]\w*)?)\*?$|^([a-z\d.-]+\.amazonaws\.com)$/;
/** What AWS adds to a name or takes from it, which is often the cause of an update loop. */
const AFFIXES =
  /^(\s*(?:\/?(?:hostedzone|delegationset|healthcheck|change|alias)\/|(?:dualstack|default)\.|https?:\/\/)?)(.*[^\s./])([\s./]*)$/s;
const MAX_WITH_AFFIXES_LENGTH = 2048;
const WHOLE_ARN = new RegExp(String.raw`^${ARN}(\S*)$`);
const PRINCIPAL = /\barn:aws[\w-]{0,12}:sts::\d{12}:assumed-role\/([\w+=,.@-]{1,64})\//g;
const KUBERNETES_NAMES =
  /\bnamespaces? \\?"([\w-]{1,63})|\bsystem:serviceaccounts?:([\w-]{1,63})(?::([\w.-]{1,253}))?/g;

/** An escape, a time, a network, an ARN, or else what lies between the punctuation of a sentence. */
const TOKEN = new RegExp(
  String.raw`(\\(?:u00[\da-f]{2}|[nrt])|${TIME}|${CIDR}\b|(?<=[a-z])'(?:t|s|re|ve)\b)|${ARN}[^\s"'\x60,;()[\]{}<>\\]*|[^\s"'\x60,;:/=()[\]{}<>\\|*@]+`,
  'g',
);
/** klog's level and day, a time in seconds, and a duration. */
const IN_LOGS = /^(?:[IWEF][01]\d[0-3]\d|1\d{9}\.\d+|1\.\d+e\+09|(?:[\d.]{1,12}(?:h|ms?|s)){1,3})$/;

const normalizeName = (name: string): string => name.toLowerCase().replace(/\.$/, '');

/**
 * It is used twice over the same data. The first time it only learns which values stay and which are masked, so that a
 * value gets the same treatment wherever it occurs, a message included.
 */
export class Masks {
  readonly accounts = new AccountIds();
  isLearning = true;
  private readonly names = new Set(CONSTANTS.split(' '));
  private readonly normalizedNames = new Set<string>();
  /** Values that are kept because their form shows them to be harmless. */
  private readonly shown = new Set<string>();
  private readonly secrets = new Set<string>();
  private readonly masks = new Map<string, string>();
  private readonly spellings = new Map<string, { number: number; count: number }>();
  private readonly texts = new Map<string, string>();

  constructor(readonly vocabulary: Vocabulary) {}

  /** For a field that is known to be harmless. A name that stays there stays everywhere. */
  keep(name: string): string {
    if (!/^[\w.:/+ -]*$/.test(name) || maskShapes(name) !== name) return this.name(name);
    this.names.add(name);
    this.normalizedNames.add(normalizeName(name));
    return name;
  }

  /** For a name that stays only if the snapshot holds it anyway. */
  name(name: string): string {
    return name === '' || this.names.has(name) ? name : this.mask(name);
  }

  /** For a stand-in's name in AWS, which may be that of a selected object in another spelling, as DNS names can. */
  identity(name: string): string {
    return this.normalizedNames.has(normalizeName(name)) ? name : this.name(name);
  }

  /** For a password, or a variable that may hold one. `certain` secrets are masked even where they look like prose. */
  secret(value: string, certain: boolean): string {
    if (BLANK.test(value) || (!certain && REGION.test(value))) return value;
    if (certain) this.secrets.add(value);
    return this.mask(certain ? SECRET + value : value);
  }

  /** For any other field. Fewer values are kept for an object that is out of scope. */
  value(value: string, inScope: boolean): string {
    if (this.names.has(value) || BLANK.test(value)) return value;
    if (this.shown.has(value) || IMPERSONAL.test(value) || REGION.test(value)) return value;
    if (this.vocabulary.isConstant(value)) return inScope ? this.show(value) : value;
    if (/^\d{12}$/.test(value)) return this.accounts.inText(value);
    if (WHOLE_ARN.test(value)) return this.arn(value, inScope);
    const [, action, service] = IAM_ACTION_OR_SERVICE.exec(value) ?? [];
    const isTerm = AWS_ID.test(value) || TECHNICAL.test(value) || this.vocabulary.isKnown(action ?? service ?? '?');
    if (inScope && isTerm) return this.show(value);
    const [, before = '', core = value, after = ''] =
      (value.length <= MAX_WITH_AFFIXES_LENGTH && AFFIXES.exec(value)) || [];
    return before + this.name(core) + after;
  }

  /** For a field that holds one of a few choices, which not every API lists. */
  choice(value: string, inScope: boolean): string {
    return inScope && this.vocabulary.isKnown(value) ? this.show(value) : this.value(value, inScope);
  }

  /** For a message. What it repeats of a masked value is masked, and so is every word that is not known. */
  text(text: string): string {
    // A term that stands alone, such as a flag's name, cannot be quoting a masked value.
    if (/^[\w.-]+$/.test(text) && this.vocabulary.isKnown(text)) return text;
    if (!this.isLearning) return remember(this.texts, text, () => this.inText(text));
    // The role that AWS names as the caller is the controller's, and may be the subject of a finding.
    for (const [, role = ''] of text.matchAll(PRINCIPAL)) this.keep(role);
    // A namespace or an account may be named by a known word, and be nowhere else in the snapshot.
    for (const [, ...names] of text.matchAll(KUBERNETES_NAMES)) for (const name of names) this.name(name ?? '');
    return text;
  }

  /** Equal values get equal masks. Values that differ only in letter case get masks that do. */
  mask(value: string): string {
    if (MASK.test(value) && !this.isLearning && !this.masks.has(value)) return value;
    return remember(this.masks, value, () => {
      const key = value.startsWith(SECRET) ? value : value.toLowerCase();
      const spelling = remember(this.spellings, key, () => ({ number: this.masks.size + 1, count: 0 }));
      const variant = spelling.count++;
      const number = variant < 2 ** 'masked'.length ? spelling.number : this.masks.size + 1;
      const word = 'masked'.replace(/./g, (letter, at: number) =>
        (variant >> at) & 1 ? letter.toUpperCase() : letter,
      );
      // Masks are numbered far apart, so that one does not look like a typo for the next.
      return word + (Math.imul(number, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0');
    });
  }

  private show(value: string): string {
    this.shown.add(value);
    return value;
  }

  private isKept(value: string): boolean {
    return this.names.has(value) || this.shown.has(value);
  }

  /** The service, the region and the type stay. The name becomes what it is elsewhere. */
  private arn(arn: string, inScope: boolean): string {
    const [, frame = '', resource = ''] = WHOLE_ARN.exec(arn) ?? [];
    const [, first = '', rest = ''] = /^(\/?[a-zA-Z-]+[:/])(.+)$/.exec(resource) ?? [];
    const hasType = first !== '' && !/:(?:s3|sns|sqs):/.test(frame) && this.vocabulary.isKnown(first);
    const name = hasType ? rest : resource;
    const part = (each: string): string =>
      this.isKept(each) || /^(?:\*|root|\d{1,4})$/.test(each) || (inScope && AWS_ID.test(each))
        ? each
        : this.mask(each);
    const masked = this.isKept(name) || this.masks.has(name) ? part(name) : name.replace(/[^:/]+/g, part);
    const service = frame.split(':')[2] ?? '';
    const known = this.vocabulary.isKnown(service) ? frame : frame.replace(`:${service}:`, `:${this.mask(service)}:`);
    return this.accounts.inText(known) + (hasType ? first : '') + masked;
  }

  /** Masked values of several tokens. One that reads as prose is looked for only in quotes. */
  private readonly echoes = once(() => {
    const [anywhere, quoted] = [new Echoes(), new Echoes()];
    for (const [value, mask] of this.masks) {
      if (value.startsWith(SECRET) || this.isKept(value) || /^[\w.-]*$/.test(value)) continue;
      (this.vocabulary.isKnown(value.replace(/\W+/g, ' ')) ? quoted : anywhere).add(value, mask);
    }
    for (const secret of this.secrets)
      if (!this.isKept(secret) && /\W/.test(secret)) anywhere.add(secret, this.secret(secret, true));
    return { anywhere, quoted };
  });

  private inText(original: string): string {
    const { anywhere, quoted } = this.echoes();
    const text = maskShapes(quoted.mask(anywhere.mask(original), true));
    const { awsCode: code } = /api error|status code: |RequestID: /.test(text) ? parseAwsError(text) : {};
    return text.replace(TOKEN, (token, fixed: string | undefined, arn: string | undefined, at: number) => {
      if (fixed || this.isKept(token)) return token;
      if (this.masks.has(token) && !/^[\w.-]+$/.test(token)) return this.mask(token);
      const start = arn ? 0 : token.search(/[^-.$%#&+!?]|$/);
      let end = token.length;
      while (end > start && '.:!?%'.includes(token.charAt(end - 1))) end--;
      const core = token.slice(start, end);
      const isCode = core === code && !this.masks.has(core) && !this.secrets.has(core);
      const shown = arn
        ? this.arn(core, true)
        : isCode
          ? core
          : this.word(core, looksLikeValue(text, at + start, at + end));
      return token.slice(0, start) + shown + token.slice(end);
    });
  }

  private word(word: string, isValue: boolean): string {
    if (word === '' || this.isKept(word)) return word;
    if (this.secrets.has(word) && !REGION.test(word)) return this.secret(word, true);
    const isProse = this.vocabulary.isKnown(word);
    // Common words and status codes are kept even if another object has them as a value. `billing-data` is not common.
    const isEcho = this.masks.has(word) && (isProse ? isValue || /[-_]/.test(word) : word.length > 4);
    if (isEcho) return this.mask(word);
    return isProse || IN_LOGS.test(word) ? word : this.value(word, true);
  }
}

/** Whether the word is written as a value is: in quotes or brackets, in a path, or after a name. */
function looksLikeValue(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(start - 10, 0), start), text.slice(end, end + 2)];
  if (/["'`=([/:]$/.test(before)) return !/^ \w/.test(after) || /[=/:]$/.test(before);
  return after.startsWith('/') || before === 'namespace ' || (before.endsWith(': ') && !/^(?: \w|:)/.test(after));
}
