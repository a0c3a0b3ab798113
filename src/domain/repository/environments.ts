// Tells environments apart by the tokens in their paths and names, such as prod and staging.
import { groupBy, once, remember, unique } from '../../lib/collections.ts';
import { own } from '../../lib/values.ts';
import { atlasServices } from '../ack/atlas/releases.ts';

const SYNONYMS: Record<string, string> = {
  production: 'prod',
  prd: 'prod',
  stage: 'staging',
  stg: 'staging',
  development: 'dev',
  testing: 'test',
};

/** Tokens that describe a repository's layout and never an environment, so they are ignored. */
const LAYOUT =
  /^(?:ack|aws|k8s|kubernetes|default|svc|https?|system|ya?ml|json|base|infra|infrastructure|platform|argo|argocd|flux|helm|helmfile|kustomization|kustomize|values|(?:app|application|chart|cluster|controller|env|environment|manifest|overlay|release|helmrelease|addon|template|resource)s?)$/;

const services = once(() => new Set(atlasServices()));

export function tokenize(...texts: (string | undefined)[]): string[] {
  const tokens = texts.flatMap((text) => text?.toLowerCase().match(/[a-z\d]+/g) ?? []);
  return unique(tokens.map((token) => own(SYNONYMS, token) ?? token)).filter(
    (token) => !LAYOUT.test(token) && !services().has(token),
  );
}

/** A bundle, a pin, or an object in a bundle. */
type InEnvironments = { environments: string[][] } | { bundle: { environments: string[][] } };

const listEnvironments = (each: InEnvironments): string[][] =>
  ('environments' in each ? each : each.bundle).environments;

/** For each list of candidates, the positions of those that have each token. */
const tokenIndexes = new WeakMap<readonly InEnvironments[], Map<string, { at: number }[]>>();

/** The candidates that share the most tokens with `to`, ignoring tokens that all have. Ties are all returned. */
export function findClosest<T extends InEnvironments>(to: InEnvironments, candidates: readonly T[]): readonly T[] {
  if (candidates.length < 2) return candidates;
  const index = remember(tokenIndexes, candidates, () =>
    groupBy(
      candidates.flatMap((each, at) => unique(listEnvironments(each).flat()).map((token) => ({ token, at }))),
      ({ token }) => token,
    ),
  );
  const closest = listEnvironments(to).map((tokens) => {
    const holders = tokens.map((token) => index.get(token) ?? []).filter(({ length }) => length < candidates.length);
    const byScore = groupBy(groupBy(holders.flat(), ({ at }) => at).values(), ({ length }) => length);
    const best = byScore.get(Math.max(...byScore.keys()))?.map(([{ at }]) => at);
    return best?.sort((a, b) => a - b).flatMap((at) => candidates[at] ?? []) ?? candidates;
  });
  const [only, another] = closest;
  return only && !another ? only : unique(closest.flat());
}

const STAGE_OR_REGION =
  /^(?:prod|staging|dev|test|qa|uat|sandbox|preprod|nonprod|preview|demo|dr|east|west|north|south|central|northeast|southeast|us|eu|ap)$/;

/** Whether `a` and `b` each have a stage or region that the other lacks. Tokens in `more` count as stages too. */
export function environmentsDiffer(a: InEnvironments, b: InEnvironments, more?: ReadonlySet<string>): boolean {
  const hasOwnToken = (one: string[], other: string[]): boolean =>
    one.some((token) => (STAGE_OR_REGION.test(token) || more?.has(token)) && !other.includes(token));
  const differ = (one: string[], other: string[]): boolean => hasOwnToken(one, other) && hasOwnToken(other, one);
  return listEnvironments(a).every((one) => listEnvironments(b).every((other) => differ(one, other)));
}

/** The tokens that distinguish one service's version pins from each other, and so probably identify environments. */
export function findEnvironmentTokens(pins: readonly { service: string; environments: string[][] }[]): Set<string> {
  const distinctive = [...groupBy(pins, ({ service }) => service).values()].flatMap((servicePins) => {
    const tokens = servicePins.flatMap(({ environments }) => unique(environments.flat()));
    return [...groupBy(tokens, (token) => token).values()].flatMap((uses) =>
      uses.length < servicePins.length ? uses[0] : [],
    );
  });
  return new Set(distinctive);
}
