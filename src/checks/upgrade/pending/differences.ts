// Describes what `helm upgrade` would change besides the version, and how to prevent that.
import type { Difference } from '../../../domain/ack/upgrade/drift.ts';
import { unique } from '../../../lib/collections.ts';
import { listOf } from '../../../lib/phrases.ts';

/** Shortens paths by dropping the pod spec and container prefix, and lists each environment variable once. */
export function formatFields(fields: readonly string[]): string {
  const short = fields.map((path) =>
    path.replace(/^spec\.template\.spec\.(?:containers\[controller\]\.)?/, '').replace(/(env\[[^\]]*\]).*/, '$1'),
  );
  return listOf(unique(short));
}

export function differenceLine({ object, cause, fields, by = [] }: Difference): string {
  const where = fields.length > 0 ? `, in ${formatFields(fields)}` : ', and only one of the two has it';
  return {
    release: `${object} differs between the release and the upstream chart with its values${where}.`,
    'new-chart': `${object} differs between the chart that you named and the upstream chart${where}.`,
    edited:
      fields.length > 0
        ? `${object} was changed outside Helm${by.length > 0 ? ` by ${listOf(by)}` : ''}${where}.`
        : `${object} was deleted, and would come back.`,
    'taken-over': `${object} is applied by ${listOf(by)} too.`,
    stopped: `${object} was scaled to zero outside Helm, and would start again.`,
    unverified: `${object} differs between the release and the new chart${where}.`,
    'set-twice': `${object} would get ${formatFields(fields)} twice: from the new chart, and from the values.`,
    'still-bound': `${object} would be deleted from under ${listOf(by)}.`,
    'name-taken': `${object} exists outside the release, and the new chart makes one of that name.`,
  }[cause];
}

export function keepAdvice(differences: readonly Difference[], release = 'the release', version: string): string {
  const hasWholeObjects = differences.some(({ cause, fields }) => cause === 'release' && fields.length === 0);
  const warning = hasWholeObjects ? ' Any helm upgrade deletes the objects that its chart lacks.' : '';
  const ways: Record<Difference['cause'], string> = {
    release: `${release} was made from an edited chart or with a post-renderer. Move those edits into its values, with the upstream chart of the version that runs. Or make them in a copy of ${version} too, and name that with --chart.${warning}`,
    'new-chart': `Make the other changes of that chart in a helm upgrade of their own, or take them out of it.`,
    edited: `Put each change made outside Helm into the values of ${release}, with the chart that runs, or undo it.`,
    'taken-over': `Change the version in the source that the other tool applies, as it would undo a helm upgrade.`,
    stopped: `Set deployment.replicas to 0 in the values of ${release}, with the chart that runs, and set it back when the controller is to start.`,
    unverified: `The source that you named may hold an edited chart, and the atlas lacks a version to compare it with. Put what is to stay into the values of ${release}, with the chart that runs.`,
    'set-twice': `Take that variable out of deployment.extraEnvVars, and use the new chart's own key for it.`,
    'still-bound': `Copy that role under a name of your own, and bind the copy in its place.`,
    'name-taken': `Give that object another name, or Helm refuses to upgrade.`,
  };
  const needed = unique(differences.map(({ cause }) => ways[cause]));
  return `${needed.join(' ')} Or run helm upgrade yourself after the other steps, with --reset-then-reuse-values and whatever keeps these.`;
}
