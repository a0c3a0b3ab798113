import { schemaOf } from '../../domain/crd/crd.ts';
import { Path } from '../../domain/crd/path.ts';
import { versionOf } from '../../domain/kube/object.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Origin, UnservedManifest } from '../../model/write-facts.ts';
import { prerequisiteFix, findCrdPrerequisite, type CrdPrerequisite } from '../shared/apply-crd.ts';
import { findingOptionsForFile, originLines } from './origin.ts';

export type KindNotServedDetails = Origin & {
  apiVersion: string;
  servedVersions: string[];
  didYouMean?: string;
  /** The ACK `apiVersion` that was probably meant, if `apiVersion` looks like a typo. */
  intendedApiVersion?: string;
  prerequisite?: CrdPrerequisite;
  /** The chart versions that have the kind. Set if a repository pins a version that lacks it. */
  shipped?: UnservedManifest['shipped'];
  doubt?: string;
};

export const kindNotServed: Code<KindNotServedDetails, 'kind-not-served'> = defineCode({
  code: 'kind-not-served',
  traits: { wait: 'fail', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: "No CRD serves a manifest's kind",
    severity: 'error; warning if a repository pins a later version than any that is known, or its pin may not apply',
    meaning: 'Applying the manifest would fail.',
    whatToDo: 'Correct `kind` or `apiVersion`, or install the CRD or its controller.',
  },
  scope: ({ servedVersions, intendedApiVersion }) => ({
    editAt: { path: Path.of(servedVersions.length > 0 || intendedApiVersion ? 'apiVersion' : 'kind') },
  }),
  short: () => 'kind not served',
  describe: ({ subject, details }, context) => ({
    summary: `No CRD serves ${subject.kind} in ${details.apiVersion}, so the API server would refuse this object.`,
    evidence: [...originLines(details, context, '.'), ...(details.doubt ? [details.doubt] : [])],
  }),
  fixes: ({ subject, details }, context) => [
    details.prerequisite
      ? prerequisiteFix(details.prerequisite, context)
      : { stage: 'objects', text: manifestAdvice(subject, details) },
  ],
});

function manifestAdvice({ kind, group }: Subject, details: KindNotServedDetails): string {
  const { apiVersion, servedVersions, didYouMean, intendedApiVersion, shipped } = details;
  if (shipped?.until)
    return `${kind} was last in chart ${shipped.until}. Remove the object, or pin a version that has the kind.`;
  if (shipped) return `To use ${kind}, pin the chart at ${shipped.since} or later, and have its CRDs applied first.`;
  if (servedVersions.length > 0) return `Write ${kind} as version ${servedVersions.join(' or ')}.`;
  if (didYouMean) return `Change the kind ${kind} to ${didYouMean}.`;
  if (intendedApiVersion) return `Change the apiVersion ${apiVersion} to ${intendedApiVersion}.`;
  return `Install a chart that ships ${kind} in ${group}, or correct the apiVersion and kind.`;
}

export const unservedKinds = defineCheck({
  topic: ['fields', 'manifests'],
  needs: ['writes'],
  emits: [kindNotServed],
  run: ({ writes: { unserved, mayBeInNewerChart } }) =>
    unserved.map(({ object, location, crd, status, knownKinds, intendedApiVersion: intended, shipped, doubt }) => {
      const origin = { source: 'file', ...location } as const;
      const details = {
        ...origin,
        apiVersion: object.apiVersion,
        servedVersions: crd?.spec.versions.filter(({ served }) => served).map(({ name }) => name) ?? [],
        shipped,
        doubt,
        didYouMean: crd || status || shipped ? undefined : likelySpelling(object.kind, knownKinds),
        intendedApiVersion: status ? undefined : intended,
        prerequisite:
          status && schemaOf(status.target.crd, versionOf(object)) ? findCrdPrerequisite(status) : undefined,
      };
      const mayBeNew = mayBeInNewerChart && !(details.didYouMean ?? intended ?? shipped);
      const severity = mayBeNew || doubt ? 'warning' : 'error';
      return kindNotServed.finding(
        severity,
        subjectOf(object),
        details,
        findingOptionsForFile(origin, [object.apiVersion]),
      );
    }),
});
