// Keeps a string of a snapshot if it is known to be harmless, or else replaces it with a mask like `masked9e3779b1`.
import { once, remember } from '../../lib/collections.ts';
import { parseAwsError } from '../ack/errors/aws-error.ts';
import { AccountIds } from '../secrets/account-ids.ts';
import { Echoes } from '../secrets/echoes.ts';
import { maskShapes } from '../secrets/shapes.ts';
import { AWS_ID, REGION } from '../secrets/values.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Values of Kubernetes, Helm and ACK that every cluster has, and that the checks look for. */
const WELL_KNOWN_NAMES =
  'default kube-system kube-public kube-node-lease retain delete adopt adopt-or-create Helm helm owner name status ' +
  'version deployed superseded failed uninstalled uninstalling pending-install pending-upgrade pending-rollback ' +
  '2012-10-17 2008-10-17';
const TIME = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:?\d\d)`;
const CIDR = String.raw`(?:\d{1,3}(?:\.\d{1,3}){3}|::)/\d{1,3}`;
const ARN = String.raw`(arn:aws[a-z-]{0,12}:[a-z\d-]{1,30}:(?:[a-z]{2}(?:-[a-z]{3,9}){1,2}-\d|\*)?:(?:\d{12}|aws|\*)?:)`;
const MASK = /^masked[\da-f]{8}$/i;
/** Prefixed to a password to give it a separate mask. Sharing a mask with, say, a user name would reveal it. */
const SECRET_PREFIX = '\0';
/** These values reveal nothing, even as a password. */
const BLANK = /^(?:true|false|null|\**|[-./])$/i;
/** Timestamps and short numbers, which identify nobody. */
const IMPERSONAL = new RegExp(String.raw`^(?:${TIME}|-?\d{1,7}(?:\.\d{1,6})?)$`);
/** A version, a CIDR block, or an instance type. */
const TECHNICAL = new RegExp(
  String.raw`^(?:v?\d{1,4}(?:\.\d{1,4}){1,2}|${CIDR}|(?:[a-z]{2,5}\.)?[a-z]{1,2}\d[a-z]{0,4}\.(?:nano|micro|small|medium|metal|\d{0,2}x?large)(?:\.search)?)$`,
);
const IAM_ACTION_OR_SERVICE = /^([a-z\d-]+:(?:[A-Z]\w*)?)\*?$|^([a-z\d.-]+\.amazonaws\.com)$/;
/** Prefixes and suffixes that AWS adds to a name or strips. They are kept, as they often cause an update loop. */
const AFFIXES =
  /^(\s*(?:\/?(?:hostedzone|delegationset|healthcheck|change|alias)\/|(?:dualstack|default)\.|https?:\/\/)?)(.*[^\s./])([\s./]*)$/s;
const MAX_AFFIXED_LENGTH = 2048;
const WHOLE_ARN = new RegExp(String.raw`^${ARN}(\S*)$`);
const PRINCIPAL = /\barn:aws[\w-]{0,12}:sts::\d{12}:assumed-role\/([\w+=,.@-]{1,64})\//g;
const KUBERNETES_NAMES =
  /\bnamespaces? \\?"([\w-]{1,63})|\bsystem:serviceaccounts?:([\w-]{1,63})(?::([\w.-]{1,253}))?/g;

/** Splits a message into escapes, times, CIDR blocks and contractions (group 1), ARNs (group 2) and other words. */
const TOKEN = new RegExp(
  String.raw`(\\(?:u00[\da-f]{2}|[nrt])|${TIME}|${CIDR}\b|(?<=[a-z])'(?:t|s|re|ve)\b)|${ARN}[^\s"'\x60,;()[\]{}<>\\]*|[^\s"'\x60,;:/=()[\]{}<>\\|*@]+`,
  'g',
);
/** Harmless words in logs: klog's level and date (`I0102`), a Unix time, or a duration. */
const LOG_TOKEN = /^(?:[IWEF][01]\d[0-3]\d|1\d{9}\.\d+|1\.\d+e\+09|(?:[\d.]{1,12}(?:h|ms?|s)){1,3})$/;

const normalizeName = (name: string): string => name.toLowerCase().replace(/\.$/, '');

// The same data goes through Masks twice. The first pass (`isLearning`) only records which values are kept and which
// are masked, so that the second pass treats a value the same way everywhere, even inside a message.
export class Masks {
  readonly accounts = new AccountIds();
  isLearning = true;
  private readonly keptNames = new Set(WELL_KNOWN_NAMES.split(' '));
  private readonly normalizedNames = new Set<string>();
  /** Values that are kept because their form shows them to be harmless. */
  private readonly keptValues = new Set<string>();
  private readonly secrets = new Set<string>();
  private readonly masks = new Map<string, string>();
  private readonly spellings = new Map<string, { number: number; count: number }>();
  private readonly maskedTexts = new Map<string, string>();

  constructor(readonly vocabulary: Vocabulary) {}

  /** Keeps the value of a harmless field, here and everywhere else, unless it has odd characters or looks secret. */
  keep(name: string): string {
    if (!/^[\w.:/+ -]*$/.test(name) || maskShapes(name) !== name) return this.name(name);
    this.keptNames.add(name);
    this.normalizedNames.add(normalizeName(name));
    return name;
  }

  /** Masks a name, unless it is well known or `keep` was called for it. */
  name(name: string): string {
    return name === '' || this.keptNames.has(name) ? name : this.mask(name);
  }

  /** Like `name`, but ignores case and a trailing dot, so that two objects with one AWS name still match. */
  identity(name: string): string {
    return this.normalizedNames.has(normalizeName(name)) ? name : this.name(name);
  }

  /** Masks a password, or a variable that may be one. A `certain` secret is masked even if it looks like prose. */
  secret(value: string, certain: boolean): string {
    if (BLANK.test(value) || (!certain && REGION.test(value))) return value;
    if (certain) this.secrets.add(value);
    return this.mask(certain ? SECRET_PREFIX + value : value);
  }

  /** The default rule: keeps numbers, regions, enum values and the like. Keeps less if the object is out of scope. */
  value(value: string, inScope: boolean): string {
    if (this.keptNames.has(value) || BLANK.test(value)) return value;
    if (this.keptValues.has(value) || IMPERSONAL.test(value) || REGION.test(value)) return value;
    if (this.vocabulary.isEnumValue(value)) return inScope ? this.keepValue(value) : value;
    if (/^\d{12}$/.test(value)) return this.accounts.inText(value);
    if (WHOLE_ARN.test(value)) return this.maskArn(value, inScope);
    const [, action, service] = IAM_ACTION_OR_SERVICE.exec(value) ?? [];
    // '?' is never a known word, so the last test fails if the value is neither an IAM action nor a service.
    const isTerm = AWS_ID.test(value) || TECHNICAL.test(value) || this.vocabulary.isKnown(action ?? service ?? '?');
    if (inScope && isTerm) return this.keepValue(value);
    const [, before = '', core = value, after = ''] = (value.length <= MAX_AFFIXED_LENGTH && AFFIXES.exec(value)) || [];
    return before + this.name(core) + after;
  }

  /** For enum-like fields, whose values not every API lists: keeps a value that is made of public words. */
  choice(value: string, inScope: boolean): string {
    return inScope && this.vocabulary.isKnown(value) ? this.keepValue(value) : this.value(value, inScope);
  }

  /** Masks a message word by word: every unknown word, and every masked value that the message repeats. */
  text(text: string): string {
    // A term that stands alone, such as a flag's name, cannot be quoting a masked value.
    if (/^[\w.-]+$/.test(text) && this.vocabulary.isKnown(text)) return text;
    if (!this.isLearning) return remember(this.maskedTexts, text, () => this.maskMessage(text));
    // Keep the role that AWS reports as the caller: it is the controller's role, and a finding may be about it.
    for (const [, role = ''] of text.matchAll(PRINCIPAL)) this.keep(role);
    // Register namespaces and service accounts as names, or one that is a public word would pass for prose.
    for (const [, ...names] of text.matchAll(KUBERNETES_NAMES)) for (const name of names) this.name(name ?? '');
    return text;
  }

  /** Equal values get equal masks. Values that differ only in case get masks that differ only in case. */
  mask(value: string): string {
    if (MASK.test(value) && !this.isLearning && !this.masks.has(value)) return value;
    return remember(this.masks, value, () => {
      const key = value.startsWith(SECRET_PREFIX) ? value : value.toLowerCase();
      const spelling = remember(this.spellings, key, () => ({ number: this.masks.size + 1, count: 0 }));
      // The bits of `variant` choose which letters of "masked" are upper case. After 64 spellings, use a new number.
      const variant = spelling.count++;
      const number = variant < 2 ** 'masked'.length ? spelling.number : this.masks.size + 1;
      const word = 'masked'.replace(/./g, (letter, at: number) =>
        (variant >> at) & 1 ? letter.toUpperCase() : letter,
      );
      // Scramble the number (Fibonacci hashing), so that one mask does not look like a typo for the next.
      return word + (Math.imul(number, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0');
    });
  }

  private keepValue(value: string): string {
    this.keptValues.add(value);
    return value;
  }

  private isKept(value: string): boolean {
    return this.keptNames.has(value) || this.keptValues.has(value);
  }

  /** Keeps the service, region and resource type. The resource name is masked as it is elsewhere. */
  private maskArn(arn: string, inScope: boolean): string {
    const [, prefix = '', resource = ''] = WHOLE_ARN.exec(arn) ?? [];
    const [, type = '', rest = ''] = /^(\/?[a-zA-Z-]+[:/])(.+)$/.exec(resource) ?? [];
    const hasType = type !== '' && !/:(?:s3|sns|sqs):/.test(prefix) && this.vocabulary.isKnown(type);
    const name = hasType ? rest : resource;
    const maskPart = (each: string): string =>
      this.isKept(each) || /^(?:\*|root|\d{1,4})$/.test(each) || (inScope && AWS_ID.test(each))
        ? each
        : this.mask(each);
    const masked = this.isKept(name) || this.masks.has(name) ? maskPart(name) : name.replace(/[^:/]+/g, maskPart);
    const service = prefix.split(':')[2] ?? '';
    const head = this.vocabulary.isKnown(service) ? prefix : prefix.replace(`:${service}:`, `:${this.mask(service)}:`);
    return this.accounts.inText(head) + (hasType ? type : '') + masked;
  }

  /** Matchers for masked values of several words. A value that could pass for prose is matched only in quotes. */
  private readonly echoes = once(() => {
    const [anywhere, quoted] = [new Echoes(), new Echoes()];
    for (const [value, mask] of this.masks) {
      if (value.startsWith(SECRET_PREFIX) || this.isKept(value) || /^[\w.-]*$/.test(value)) continue;
      (this.vocabulary.isKnown(value.replace(/\W+/g, ' ')) ? quoted : anywhere).add(value, mask);
    }
    for (const secret of this.secrets)
      if (!this.isKept(secret) && /\W/.test(secret)) anywhere.add(secret, this.secret(secret, true));
    return { anywhere, quoted };
  });

  private maskMessage(original: string): string {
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
      const masked = arn
        ? this.maskArn(core, true)
        : isCode
          ? core
          : this.maskWord(core, looksLikeValue(text, at + start, at + end));
      return token.slice(0, start) + masked + token.slice(end);
    });
  }

  private maskWord(word: string, isValue: boolean): string {
    if (word === '' || this.isKept(word)) return word;
    if (this.secrets.has(word) && !REGION.test(word)) return this.secret(word, true);
    const isProse = this.vocabulary.isKnown(word);
    // Keep common words and status codes even if some field had that value, but not compounds like `billing-data`.
    const isEcho = this.masks.has(word) && (isProse ? isValue || /[-_]/.test(word) : word.length > 4);
    if (isEcho) return this.mask(word);
    return isProse || LOG_TOKEN.test(word) ? word : this.value(word, true);
  }
}

/** Whether the word is set off like a value: in quotes or brackets, in a path, or after `name=` or `name: `. */
function looksLikeValue(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(start - 10, 0), start), text.slice(end, end + 2)];
  if (/["'`=([/:]$/.test(before)) return !/^ \w/.test(after) || /[=/:]$/.test(before);
  return after.startsWith('/') || before === 'namespace ' || (before.endsWith(': ') && !/^(?: \w|:)/.test(after));
}
