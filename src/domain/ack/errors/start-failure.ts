// Recognises the errors with which a controller refuses its flags or its environment, and exits.
import { unwrap } from '../../../lib/unwrap.ts';
import { dig, listAt, textAt, textsAt } from '../../../lib/values.ts';
import { isAckGroup } from '../names.ts';
import type { Settings } from '../controller/settings.ts';

export interface SettingFault {
  /** The flag, with its dashes. */
  setting: string;
  /** `unknown`: this version has no such flag. */
  problem: 'unknown' | 'missing' | 'invalid';
  /** A variable that the flag refers to and that is not set, so that Kubernetes passed on `$(NAME)` as it stands. */
  unsetVariable?: string;
}

/** The first match wins. A pattern captures the flag's name, unless the name is given beside it. */
const START_FAILURES: [SettingFault['problem'], RegExp, string?][] = [
  ['unknown', /(?:unknown flag|flag provided but not defined): --?([\w-]+)/],
  ['unknown', /unknown shorthand flag: '.' in -([\w-]+)/],
  ['missing', /flag needs an argument: --?([\w-]+)/],
  ['missing', /AWS region is missing/, 'aws-region'],
  ['missing', /empty webhook server address/, 'webhook-server-addr'],
  ['invalid', /invalid argument ".{0,500}" for "(?:-\w, )?--([\w-]+)" flag/],
  ['invalid', /invalid value for flag '([\w-]+)'/],
  ['invalid', /error overriding feature gates|cannot enable feature gate '/, 'feature-gates'],
  ['invalid', /invalid resource tag: /, 'resource-tags'],
  ['invalid', /invalid service endpoint\. /, 'aws-endpoint-url'],
  ['invalid', /invalid identity endpoint\. /, 'aws-identity-endpoint-url'],
  ['missing', /using an unsafe endpoint is not allowed/, 'allow-unsafe-aws-endpoint-urls'],
  ['invalid', /Unable to parse watch namespaces/, 'watch-namespace'],
  ['invalid', /Unable to parse webhook server address/, 'webhook-server-addr'],
  ['invalid', /error parsing reconcile resources/, 'reconcile-resources'],
];

export function settingFaultIn(text: string): SettingFault | undefined {
  for (const [problem, pattern, flag] of START_FAILURES) {
    const match = pattern.exec(text);
    if (match) return { setting: `--${flag ?? match[1]}`, problem, unsetVariable: /\$\((\w{1,100})\)/.exec(text)?.[1] };
  }
  return undefined;
}

export interface GroupKind {
  kind: string;
  group: string;
}

/** The kind of ACK's that an error says is not served. */
export function unservedKindIn(text: string): GroupKind | undefined {
  const [, kind, group] =
    /no matches for kind \\?"(\w{1,100})\\?" in (?:version|group) \\?"([\w.-]{1,253})/.exec(unwrap(text)) ?? [];
  return kind && group && isAckGroup(group) ? { kind, group } : undefined;
}

/** Whether it is what a controller logs on its way out, whatever made it fail. */
export function isAftermath(text: string): boolean {
  return /for cache to be synced|caches to sync|context canceled|leader election lost|after stop sequence was engaged/.test(
    text,
  );
}

/** Whether the Deployment alone shows that the controller gets no region. EKS fills in only a variable that is absent. */
export function hasEmptyRegion(container: unknown, { region, unreadFlags, flags }: Settings): boolean {
  if (region !== undefined || unreadFlags.has('aws-region')) return false;
  const variable = listAt(container, 'env').findLast((entry) => textAt(entry, 'name') === 'AWS_REGION');
  const isEmpty = variable !== undefined && !textAt(variable, 'value') && !dig(variable, 'valueFrom');
  const words = [...textsAt(container, 'command'), ...textsAt(container, 'args')];
  return isEmpty && (!flags.has('aws-region') || words.some((word) => word.endsWith('$(AWS_REGION)')));
}
