// A team with rights in one namespace is refused many reads. They are reported as one gap, for an administrator.
import { createGap, type Gap } from '../model/gap.ts';
import type { Request } from '../model/request.ts';

/** Replaces the refused reads outside the user's namespace by one `needs-administrator` gap. */
export function withHandOver(gaps: readonly Gap[], request: Request): Gap[] {
  const { objects, manifests } = request.scope;
  const forbidden = gaps.filter(({ refused }) => refused.length > 0);
  const lacksClusterAccess = forbidden.some(({ hides }) => hides.includes('installation'));
  const isAboutANamespace = Boolean(objects?.namespace ?? objects?.subjects ?? manifests);
  if (!lacksClusterAccess || !isAboutANamespace) return [...gaps];

  const namesNoObjects = objects?.words.length === 0 && !objects.subjects;
  const outside = forbidden.filter(({ hides, refused, affectsResult }) =>
    hides.includes('cluster-setup')
      ? !(affectsResult && hides.includes('dropped-fields'))
      : hides.includes('objects') && namesNoObjects && refused.every(({ namespace }) => !namespace),
  );
  const isAboutInstallation = request.topics.some((topic) => topic !== 'resources' && topic !== 'fields');
  const what = 'the controllers, their logs and their CRDs';
  const handOver: Gap = {
    ...createGap('needs-administrator', what, 'they need more rights than yours', isAboutInstallation),
    refused: outside.flatMap(({ refused }) => refused),
  };
  return [...gaps.filter((gap) => !outside.includes(gap)), handOver];
}
