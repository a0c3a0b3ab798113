// A team with rights in one namespace is refused many reads, so report them as one gap for an administrator.
import { createGap, type Gap } from '../model/gap.ts';
import type { Request } from '../model/request.ts';

export function mergeAdminOnlyGaps(gaps: readonly Gap[], request: Request): Gap[] {
  const { objects, manifests } = request.scope;
  const forbidden = gaps.filter(({ refused }) => refused.length > 0);
  const lacksClusterAccess = forbidden.some(({ hides }) => hides.includes('installation'));
  const isAboutANamespace = Boolean(objects?.namespace ?? objects?.subjects ?? manifests);
  if (!lacksClusterAccess || !isAboutANamespace) return [...gaps];

  const selectsAllTypes = objects?.words.length === 0 && !objects.subjects;
  const outsideNamespace = forbidden.filter(({ hides, refused, affectsResult }) =>
    hides.includes('cluster-setup')
      ? !(affectsResult && hides.includes('dropped-fields'))
      : hides.includes('objects') && selectsAllTypes && refused.every(({ namespace }) => !namespace),
  );
  const isAboutInstallation = request.topics.some((topic) => topic !== 'resources' && topic !== 'fields');
  const what = 'the controllers, their logs and their CRDs';
  const handOver: Gap = {
    ...createGap('needs-administrator', what, 'they need more rights than yours', isAboutInstallation),
    refused: outsideNamespace.flatMap(({ refused }) => refused),
  };
  return [...gaps.filter((gap) => !outsideNamespace.includes(gap)), handOver];
}
