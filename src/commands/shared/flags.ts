// How a command declares its flags, and the flags that several share. Import it as `* as flag`.
import parseDuration from 'parse-duration';
import type { Options } from 'yargs';
import type { ConnectionFlags } from '../../io/cluster/target.ts';
import { MAX_TIMER_MS } from '../../lib/abort.ts';
import { UserError } from '../../lib/errors.ts';
import { SEVERITIES, type Severity } from '../../model/finding.ts';

/** A parsed command line. A command extends this with its own flags. */
export interface Flags extends ConnectionFlags {
  /** The positional arguments. */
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
  aws?: boolean;
  awsProfile?: string;
  v?: string;
}

export interface Flag extends Options {
  /** The last value wins, as in kubectl, which aliases rely on. Repeating any other single-valued flag is an error. */
  lastWins?: true;
  /** Each use adds a value. */
  isList?: true;
  /** No message may show its value. */
  isSecret?: true;
  /** The shell completes its value as a file name. */
  isPath?: true;
  /** The flag accepts `-` for stdin. Only one flag on a command line may use that. */
  readsStdin?: true;
  /** The flag applies to one cluster, as --context or a credential does, so it conflicts with --contexts. */
  forOneCluster?: true;
}

export type FlagTable = Record<string, Flag>;

export function string(describe: string, options: Flag = {}): Flag {
  return { type: 'string', requiresArg: true, describe, coerce: (given) => [given].flat().at(-1), ...options };
}

export function list(describe: string, options: Flag = {}): Flag {
  return string(describe, { isList: true, coerce: (given) => [given].flat(), ...options });
}

function commaList(describe: string): Flag {
  return list(describe, {
    coerce: (given: string | string[]) => [given].flat().flatMap((items) => items.split(',')),
  });
}

export function boolean(describe: string, options: Flag = {}): Flag {
  return { type: 'boolean', describe, ...options };
}

export function output(...extraFormats: string[]): Flag {
  const choices = ['table', 'wide', 'json', 'yaml', 'markdown', ...extraFormats];
  return string('Output format', { alias: 'o', default: 'table', choices, lastWins: true });
}

export function withOptions(options: Flag, flags: FlagTable): FlagTable {
  return Object.fromEntries(Object.entries(flags).map(([name, flag]) => [name, { ...flag, ...options }]));
}

export function withDashes(flag: string): string {
  return flag.length > 1 ? `--${flag}` : `-${flag}`;
}

export const INPUT: Flag = { isPath: true, readsStdin: true };

export const NAMESPACE = string('Look in this namespace', { alias: 'n', lastWins: true });
export const SELECTOR = string('Only objects with these labels', { alias: 'l', lastWins: true });
const ALL_NAMESPACES = boolean('Look in every namespace', { alias: 'A', lastWins: true });
export const ALL_CHARTS = boolean("Check every Helm release that ships CRDs, not only ACK's");
export const FROM = list("Read the cluster's side from a snapshot, dumps, manifests or a chart", {
  ...INPUT,
  forOneCluster: true,
});

/** For a command that looks in the context's namespace by default. */
export const OBJECTS: FlagTable = {
  namespace: NAMESPACE,
  'all-namespaces': ALL_NAMESPACES,
  selector: SELECTOR,
};

export const FILES: FlagTable = {
  filename: list('Manifests: a file, a folder, or - for stdin', { alias: 'f', ...INPUT }),
  // Accepted as in kubectl, and ignored: folders are always read recursively.
  recursive: boolean('', { alias: 'R', hidden: true, lastWins: true }),
};

export interface EvidenceFlags extends Flags {
  message?: string[];
  logs?: string[];
}

export const EVIDENCE: FlagTable = {
  message: list('Explain this error text; - reads it from stdin', { readsStdin: true, forOneCluster: true }),
  logs: list('Explain this log file, or - for stdin', { ...INPUT, forOneCluster: true }),
};

export function givesEvidence({ message, logs }: EvidenceFlags): boolean {
  return message !== undefined || logs !== undefined;
}

export const AWS: FlagTable = {
  aws: boolean('Also read AWS, with your own credentials'),
  'aws-profile': string('The same, with this profile'),
};

const REDACT = boolean('Also replace AWS account ids');
const FAIL_ON = string('Exit 1 from this severity up', {
  default: 'warning',
  choices: [...SEVERITIES, 'never'],
});

export const OUTPUT: FlagTable = {
  output: output('script'),
  ignore: commaList('Leave out findings with this code'),
  'show-secrets': boolean('Do not mask values, and print the commands that need them'),
  redact: REDACT,
};

/** For a command whose exit code follows from its findings. */
export const REPORT: FlagTable = { ...OUTPUT, 'fail-on': FAIL_ON };

export const CHARTS_GROUP: Flag = { group: 'Charts:' };

export const REGISTRY = withOptions(CHARTS_GROUP, {
  registry: string("Pull ACK's charts from oci://HOST/PREFIX", { defaultDescription: 'ECR Public' }),
  repo: string('Pull from this HTTP Helm repository'),
  'plain-http': boolean('Reach the registry without TLS'),
  offline: boolean('Pull nothing; use the cache'),
});

export const CHART = list(
  'Compare with this chart: a folder, a .tgz, oci://..., or a name with --repo. May be repeated',
  { ...CHARTS_GROUP, isPath: true },
);

export const CONNECTION: FlagTable = {
  ...withOptions(
    { group: "Connection (kubectl's other flags work too):", lastWins: true },
    {
      kubeconfig: string('The kubeconfig file to use', { isPath: true }),
      context: string('The kubeconfig context to use', { forOneCluster: true }),
      as: string('Impersonate this user'),
    },
  ),
  ...withOptions(
    { hidden: true, lastWins: true },
    {
      cluster: string('', { forOneCluster: true }),
      server: string('', { forOneCluster: true, alias: 's' }),
      user: string('', { forOneCluster: true }),
      token: string('', { forOneCluster: true, isSecret: true }),
      username: string('', { forOneCluster: true }),
      password: string('', { forOneCluster: true, isSecret: true }),
      'as-uid': string(''),
      'as-group': list(''),
      'certificate-authority': string(''),
      'client-certificate': string(''),
      'client-key': string(''),
      'tls-server-name': string(''),
      'cache-dir': string(''),
      'insecure-skip-tls-verify': boolean(''),
      'disable-compression': boolean(''),
    },
  ),
};

/** For a command that reports on one cluster, several clusters, or files given with --from. */
export const DIAGNOSIS: FlagTable = {
  ...REPORT,
  from: FROM,
  contexts: commaList('Examine these kubeconfig contexts, such as prod,staging'),
  'all-contexts': boolean('Examine every context of the kubeconfig'),
  chart: CHART,
  to: string('Compare with another version of the chart: a version, a range or latest', CHARTS_GROUP),
  ...REGISTRY,
  ...CONNECTION,
};

/** Accepted everywhere, like kubectl's global flags, so that a script can pass the same flags to every command. */
const GLOBAL: FlagTable = {
  'request-timeout': string('How long one request may take', {
    defaultDescription: '15s of silence',
    lastWins: true,
  }),
  v: string('From 1 up, show the stack of an unexpected failure; from 6 up, each request', { lastWins: true }),
  ...withOptions(
    { hidden: true },
    { 'all-namespaces': ALL_NAMESPACES, 'fail-on': FAIL_ON, redact: REDACT, ...CONNECTION },
  ),
};

/** The command's flags are spread twice: first to lead the order, and last to override global flags. */
export function withGlobalFlags(commandFlags: FlagTable): FlagTable {
  return { ...commandFlags, ...GLOBAL, ...commandFlags };
}

/** Parses kubectl's notation: a Go duration, or whole seconds. */
export function parseMilliseconds(flag: string, duration: string): number {
  if (!/^\d+$|^(?:\d+(?:\.\d+)?(?:ms|s|m|h))+$/.test(duration))
    throw new UserError(`--${flag} "${duration}" is not a duration; write it like 30s or 2m`);
  return parseDuration(/^\d+$/.test(duration) ? `${duration}s` : duration) ?? 0;
}

/** Zero means the default timeouts instead of none, so that a run cannot hang. */
export function parseRequestTimeout({ requestTimeout = '0' }: Flags): number | undefined {
  return Math.min(parseMilliseconds('request-timeout', requestTimeout), MAX_TIMER_MS) || undefined;
}
