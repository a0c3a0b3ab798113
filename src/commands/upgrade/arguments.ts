// The `upgrade` command lines that a plan prints.
import { sha256 } from '../../lib/digest.ts';
import { canonical } from '../../lib/values.ts';
import type { HelmUpgrade } from '../../model/fix.ts';
import type { ChartChoice } from '../../model/request.ts';
import type { ShellContext } from '../../output/command-lines.ts';

/** `selection` and `ignored` are the run's own arguments for its controllers and for --ignore. */
export function upgradeArguments(
  { given = [], to }: ChartChoice,
  selection: string[],
  ignored: string[],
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
      const own = given[chartFlag];
      const target = [...(own ? ['--chart', own.reference] : []), ...(own?.remote === false ? [] : ['--to', version])];
      const guard = [
        ...policies.map((policy) => `--policy=${policy}`),
        '--preflight',
        '--line-id',
        helmLineId(upgrade),
      ];
      return ['upgrade', name, '-n', namespace, ...target, ...guard, ...ignored];
    },
  };
}

/** Lets a preflight tell whether the line that it guards is still the one that a review would print. */
export function helmLineId(upgrade: HelmUpgrade): string {
  const { name, namespace, chart, version, inConfigMap, set, forceConflicts } = upgrade;
  return sha256(canonical({ name, namespace, chart, version, inConfigMap, set, forceConflicts })).slice(0, 8);
}
