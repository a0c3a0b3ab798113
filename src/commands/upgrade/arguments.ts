// The `upgrade` command lines that a plan prints.
import { sha256 } from '../../lib/digest.ts';
import { canonical } from '../../lib/values.ts';
import type { HelmUpgrade } from '../../model/fix.ts';
import type { ChartChoice } from '../../model/request.ts';
import type { ShellContext } from '../../output/command-lines.ts';

/** The lists are this run's arguments for selecting controllers, for --ignore and for --aws. */
export function upgradeArguments(
  { given = [], to }: ChartChoice,
  selection: string[],
  ignored: string[],
  aws: string[],
): Pick<ShellContext, 'preflight' | 'sameRun'> {
  const charts = given.flatMap(({ reference }) => ['--chart', reference]);
  return {
    sameRun: [
      'upgrade',
      ...selection,
      ...charts,
      ...(to === undefined || to === 'latest' ? [] : ['--to', to]),
      ...ignored,
    ],
    preflight(upgrade) {
      const { name, namespace, version, chartFlag = 0, policies = [] } = upgrade;
      const ref = given[chartFlag];
      const target = [...(ref ? ['--chart', ref.reference] : []), ...(ref?.remote === false ? [] : ['--to', version])];
      const guard = [
        ...policies.map((policy) => `--policy=${policy}`),
        ...aws,
        '--preflight',
        '--line-id',
        helmLineId(upgrade),
      ];
      return ['upgrade', name, '-n', namespace, ...target, ...guard, ...ignored];
    },
  };
}

/** A hash that lets --preflight check that the Helm command it guards is still what a review would print. */
export function helmLineId(upgrade: HelmUpgrade): string {
  const { name, namespace, chart: ref, version, inConfigMap, set, forceConflicts } = upgrade;
  return sha256(canonical({ name, namespace, chart: ref, version, inConfigMap, set, forceConflicts })).slice(0, 8);
}
