// Which field names denote a secret, in any letter case and even with a typo.
import { distance } from 'fastest-levenshtein';
import { remember } from '../../lib/collections.ts';
import type { Fields } from '../../lib/values.ts';

/**
 * `secret`: a password, token or key. `settings`: environment variables or headers, any of which may be secret.
 * `label`: a field that only identifies or describes something, such as `secretARN` or `tokenEndpoint`.
 */
export type NameKind = 'secret' | 'settings' | 'label' | 'other';

const words = (text: string): string[] => text.split(' ');

const SECRET_WORDS = words('password passwd passphrase pwd secret token credential cookie');
/** These count only at the end of a name, and may span words, as `apikey` does in `myApiKey`. */
const SECRET_ENDINGS = words(
  'password passphrase secret token userdata apikey accesskey privatekey secretkey sharedkey authkey signingkey ' +
    'licensekey encryptionkey keymaterial connectionstring authorization headervalue plaintext requirepass',
);
const SETTINGS_WORDS = words('environment variable header env var');
const LABELS = new Set(
  words(
    'arn id identifier name namespace ref from type mode kind version status state policy length count size ttl ' +
      'endpoint host domain issuer source parameter option field path file spec behavior expiry duration unit',
  ),
);
/** Names that only look secret: an EC2 metadata setting, and a list of ARNs. */
const HARMLESS = /^httptokens$|^associatedscramsecrets$/;
/** Fields that contain a command line or a program, in which a password can take any form. */
const COMMANDS = words('command args arguments entrypoint script zipfile');
/** Free-form string maps that AWS passes on without interpreting them. */
const FREE_MAPS =
  /^(?:annotations|dockerLabels|driverOpts|(?:advanced|airflowConfiguration|backup)?Options|(?:customerMetadata)?Properties|(?:custom|collection|hook|(?:static)?Hyper|profiling|queryString|request|response|rule)?Parameters|\w+ExtraParams|(?:request|response)Templates|encryptionContext\w*|stageVariableOverrides)$/i;
const TOOL_KEY =
  /^(?:[\w.-]+\.)?(?:k8s\.aws|kubernetes\.io|k8s\.io|helm\.sh|argoproj\.io|fluxcd\.io|kro\.run|amazonaws\.com|kubebuilder\.io)\/|^(?:ack-doctor\/|olm\.|k8s-app$)|deletion.?policy$/i;
const IAM_CONDITION_KEY = /^[a-z\d-]+:[A-Z]/;
const MAX_NAME_LENGTH = 100;

const kindCache = new Map<string, NameKind>();
const commandCache = new Map<string, boolean>();

/** Cached, because the same few names come up in every object. */
export function kindOfName(name: string): NameKind {
  return kindCache.get(name) ?? remember(kindCache, name, () => classifyName(name.slice(-MAX_NAME_LENGTH)));
}

function classifyName(name: string): NameKind {
  const parts = (name.match(/[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((part) => part.toLowerCase());
  const singular = parts.map((part) => part.replace(/(?<![su])s$/, ''));
  const [last = '', joined] = [singular.at(-1), parts.join('')];
  if (LABELS.has(last) && !joined.endsWith('headerparameters')) return 'label';
  if (HARMLESS.test(joined) || IAM_CONDITION_KEY.test(name)) return 'other';
  if (
    last === 'pass' ||
    singular.some((part) => SECRET_WORDS.some((word) => isSpeltLike(part, word))) ||
    SECRET_ENDINGS.some((ending) => endsLike(joined.replace(/s$/, ''), ending))
  )
    return 'secret';
  const isSettings =
    SETTINGS_WORDS.some((word) => isSpeltLike(last, word)) || /(?:variables|envvars|headerparameters)$/.test(joined);
  return isSettings ? 'settings' : 'other';
}

export function isCommand(name: string): boolean {
  return commandCache.get(name) ?? remember(commandCache, name, () => looksLikeCommand(name));
}

function looksLikeCommand(name: string): boolean {
  const lower = name.slice(-MAX_NAME_LENGTH).toLowerCase();
  return (
    COMMANDS.some((word) => isSpeltLike(lower, word)) ||
    /^container(?:arguments|entrypoint)$|^entrypointarg/.test(lower)
  );
}

export function isFreeMap(name: string): boolean {
  return FREE_MAPS.test(name);
}

/** Whether a label or annotation key belongs to Kubernetes, ACK or a deployment tool, or is a deletion policy. */
export function isToolKey(key: string): boolean {
  return key.length <= MAX_NAME_LENGTH && TOOL_KEY.test(key);
}

/** Whether the name looks like an environment variable, such as `LOG_LEVEL`. */
export function isVariableName(name: string): boolean {
  return name.includes('_') && /^[A-Z][A-Z\d_]*$/.test(name);
}

/** Whether this is the value's key in a pair such as `{name, value}` or `{parameterName, parameterValue}`. */
export function isPairValue(key: string): boolean {
  return /values?$/i.test(key) || isSpeltLike(key.toLowerCase(), 'value');
}

export function isPairName(key: string): boolean {
  return /(?:name|key|^header)$/i.test(key);
}

/** Whether the object is a pair such as `{name: DB_PASSWORD, value: ...}`, or an encrypted SSM parameter. */
export function isSecretPair(pair: Fields): boolean {
  return Object.entries(pair).some(
    ([key, name]) =>
      name === 'SecureString' || (typeof name === 'string' && isPairName(key) && kindOfName(name) === 'secret'),
  );
}

/** Whether a path or text mentions a secret field, or environment variables, which may contain secrets. */
export function mentionsSecret(text: string): boolean {
  // The pattern also catches names such as `privateKeyPEM`, which `kindOfName` misses because of the ending.
  return (
    /variables|environment|passw(?:or)?d|(?:private|api)_?key|userdata/i.test(text) ||
    text.split(/\W+/).some((word) => kindOfName(word) === 'secret')
  );
}

function isSpeltLike(candidate: string, word: string): boolean {
  if (candidate === word) return true;
  // A short word must keep its first letter to count as a typo: `leader` is not a misspelt `header`.
  if (word.length < 5 || Math.abs(candidate.length - word.length) > 2 || (word.length < 8 && candidate[0] !== word[0]))
    return false;
  const edits = distance(candidate, word);
  const sorted = (text: string): string => text.split('').sort().join('');
  return edits === 1 || (edits === 2 && (word.length > 9 || sorted(candidate) === sorted(word)));
}

function endsLike(joined: string, ending: string): boolean {
  if (ending.length < 8) return joined.endsWith(ending);
  return [-1, 0, 1].some((extra) => {
    const end = joined.slice(-ending.length - extra);
    return end[0] === ending[0] && isSpeltLike(end, ending);
  });
}
