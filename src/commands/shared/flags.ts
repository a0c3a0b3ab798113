// The groups of flags that several commands share.
import parseDuration from 'parse-duration';
import type { Options } from 'yargs';
import type { ConnectionFlags } from '../../io/cluster/target.ts';
import { LONGEST_TIMER_MS } from '../../lib/abort.ts';
import { UserError } from '../../lib/errors.ts';
import { SEVERITIES, type Severity } from '../../model/finding.ts';

/** A parsed command line. A command extends this with its own flags. */
export interface Flags extends ConnectionFlags {
  /** The command's arguments. */
  words: string[];
  namespace?: string;
  allNamespaces?: boolean;
  selector?: string;
  output: string;
  failOn: Severity | 'never';
  ignore?: string[];
  showSecrets?: boolean;
  redact?: boolean;
  from?: string[];
  filename?: string[];
  chart?: string[];
  to?: string;
  repo?: string;
  registry?: string;
  plainHttp?: boolean;
  offline?: boolean;
  allCharts?: boolean;
  contexts?: string[];
  allContexts?: boolean;
  v?: string;
}

export interface Flag extends Options {
  /** As with kubectl's own flags, on which aliases and wrappers rely. Repeating any other one-valued flag is an error. */
  lastWins?: true;
  /** No message may show its value. */
  isSecret?: true;
  /** The shell completes its value as a file name. */
  isPath?: true;
  /** It takes `-`, which only one flag of a command line may. */
  readsStdin?: true;
  /** It names one cluster, or a credential that must not be sent to others, or is about one alone. */
  forOneCluster?: true;
}

export type FlagTable = Record<string, Flag>;

export function stringFlag(describe: string, options: Flag = {}): Flag {
  return { type: 'string', requiresArg: true, describe, coerce: (given) => [given].flat().at(-1), ...options };
}

export function listFlag(describe: string, options: Flag = {}): Flag {
  return stringFlag(describe, { coerce: (given) => [given].flat(), ...options });
}

function commaListFlag(describe: string): Flag {
  return stringFlag(describe, {
    coerce: (given: string | string[]) => [given].flat().flatMap((items) => items.split(',')),
  });
}

export function booleanFlag(describe: string, options: Flag = {}): Flag {
  return { type: 'boolean', describe, ...options };
}

export function outputFlag(...extraFormats: string[]): Flag {
  const choices = ['table', 'wide', 'json', 'yaml', 'markdown', ...extraFormats];
  return stringFlag('Output format', { alias: 'o', default: 'table', choices, lastWins: true });
}

export function withOptions(options: Flag, flags: FlagTable): FlagTable {
  return Object.fromEntries(Object.entries(flags).map(([name, flag]) => [name, { ...flag, ...options }]));
}

export function withDashes(flag: string): string {
  return flag.length > 1 ? `--${flag}` : `-${flag}`;
}

export const INPUT: Flag = { isPath: true, readsStdin: true };

export const NAMESPACE_FLAG = stringFlag('Look in this namespace', { alias: 'n', lastWins: true });
export const SELECTOR_FLAG = stringFlag('Only objects with these labels', { alias: 'l', lastWins: true });
const ALL_NAMESPACES_FLAG = booleanFlag('Look in every namespace', { alias: 'A', lastWins: true });
export const ALL_CHARTS_FLAG = booleanFlag("Check every Helm release that ships CRDs, not only ACK's");
export const FROM_FLAG = listFlag("Read the cluster's side from a snapshot, dumps, manifests or a chart", {
  ...INPUT,
  forOneCluster: true,
});

/** For a command that looks in the context's namespace by default. */
export const OBJECT_FLAGS: FlagTable = {
  namespace: NAMESPACE_FLAG,
  'all-namespaces': ALL_NAMESPACES_FLAG,
  selector: SELECTOR_FLAG,
};

export const FILE_FLAGS: FlagTable = {
  filename: listFlag('Manifests: a file, a folder, or - for stdin', { alias: 'f', ...INPUT }),
  // Accepted as in kubectl, and ignored: folders are always read recursively.
  recursive: booleanFlag('', { alias: 'R', hidden: true, lastWins: true }),
};

export interface EvidenceFlags extends Flags {
  message?: string[];
  logs?: string[];
}

export const EVIDENCE_FLAGS: FlagTable = {
  message: listFlag('Explain this error text; - reads it from stdin', { readsStdin: true, forOneCluster: true }),
  logs: listFlag('Explain this log file, or - for stdin', { ...INPUT, forOneCluster: true }),
};

export function givesEvidence({ message, logs }: EvidenceFlags): boolean {
  return message !== undefined || logs !== undefined;
}

const REDACT_FLAG = booleanFlag('Also replace AWS account ids');
const FAIL_ON_FLAG = stringFlag('Exit 1 from this severity up', {
  default: 'warning',
  choices: [...SEVERITIES, 'never'],
});

export const OUTPUT_FLAGS: FlagTable = {
  output: outputFlag(),
  ignore: commaListFlag('Leave out findings with this code'),
  'show-secrets': booleanFlag('Do not mask values, and print the commands that need them'),
  redact: REDACT_FLAG,
};

/** For a command whose exit code follows from its findings. */
export const REPORT_FLAGS: FlagTable = { ...OUTPUT_FLAGS, 'fail-on': FAIL_ON_FLAG };

export const CHARTS_GROUP: Flag = { group: 'Charts:' };

export const REGISTRY_FLAGS = withOptions(CHARTS_GROUP, {
  registry: stringFlag("Pull ACK's charts from oci://HOST/PREFIX", { defaultDescription: 'ECR Public' }),
  repo: stringFlag('Pull from this classic chart repository'),
  'plain-http': booleanFlag('Reach the registry without TLS'),
  offline: booleanFlag('Pull nothing; use the cache'),
});

export const CHART_FLAG = listFlag(
  'Compare with this chart: a folder, a .tgz, oci://..., or a name with --repo. May be repeated',
  { ...CHARTS_GROUP, isPath: true },
);

export const CONNECTION_FLAGS: FlagTable = {
  ...withOptions(
    { group: "Connection (kubectl's other flags work too):", lastWins: true },
    {
      kubeconfig: stringFlag('The kubeconfig file to use', { isPath: true }),
      context: stringFlag('The kubeconfig context to use', { forOneCluster: true }),
      as: stringFlag('Impersonate this user'),
    },
  ),
  ...withOptions(
    { hidden: true, lastWins: true },
    {
      cluster: stringFlag('', { forOneCluster: true }),
      server: stringFlag('', { forOneCluster: true, alias: 's' }),
      user: stringFlag('', { forOneCluster: true }),
      token: stringFlag('', { forOneCluster: true, isSecret: true }),
      username: stringFlag('', { forOneCluster: true }),
      password: stringFlag('', { forOneCluster: true, isSecret: true }),
      'as-uid': stringFlag(''),
      'as-group': listFlag(''),
      'certificate-authority': stringFlag(''),
      'client-certificate': stringFlag(''),
      'client-key': stringFlag(''),
      'tls-server-name': stringFlag(''),
      'cache-dir': stringFlag(''),
      'insecure-skip-tls-verify': booleanFlag(''),
      'disable-compression': booleanFlag(''),
    },
  ),
};

/** For a command that reports on one cluster, several, or files that stand in for one. */
export const DIAGNOSIS_FLAGS: FlagTable = {
  ...REPORT_FLAGS,
  from: FROM_FLAG,
  contexts: commaListFlag('Examine these kubeconfig contexts, such as prod,staging'),
  'all-contexts': booleanFlag('Examine every context of the kubeconfig'),
  chart: CHART_FLAG,
  to: stringFlag('Compare with another version of the chart: a version, a range or latest', CHARTS_GROUP),
  ...REGISTRY_FLAGS,
  ...CONNECTION_FLAGS,
};

/** Like kubectl's global flags, these are accepted everywhere, so that a script can pass the same ones to every command. */
const GLOBAL_FLAGS: FlagTable = {
  'request-timeout': stringFlag('How long one request may take', {
    defaultDescription: '15s of silence',
    lastWins: true,
  }),
  v: stringFlag('From 1 up, show the stack of an unexpected failure; from 6 up, each request', { lastWins: true }),
  ...withOptions(
    { hidden: true },
    { 'all-namespaces': ALL_NAMESPACES_FLAG, 'fail-on': FAIL_ON_FLAG, redact: REDACT_FLAG, ...CONNECTION_FLAGS },
  ),
};

/** A command's own flags come first, and replace global ones of the same name. */
export function withGlobalFlags(own: FlagTable): FlagTable {
  return { ...own, ...GLOBAL_FLAGS, ...own };
}

/** kubectl's notation: a Go duration, or whole seconds. */
export function parseMilliseconds(flag: string, duration: string): number {
  if (!/^\d+$|^(?:\d+(?:\.\d+)?(?:ms|s|m|h))+$/.test(duration))
    throw new UserError(`--${flag} "${duration}" is not a duration; write it like 30s or 2m`);
  return parseDuration(/^\d+$/.test(duration) ? `${duration}s` : duration) ?? 0;
}

/** Zero leaves the default limits, since no run may hang. */
export function parseRequestTimeout({ requestTimeout = '0' }: Flags): number | undefined {
  return Math.min(parseMilliseconds('request-timeout', requestTimeout), LONGEST_TIMER_MS) || undefined;
}
