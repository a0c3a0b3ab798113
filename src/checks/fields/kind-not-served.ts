import { schemaOf } from '../../domain/crd/crd.ts';
import { versionOf } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { likelySpelling } from '../../lib/spelling.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Origin, Unserved } from '../../model/write-facts.ts';
import { prerequisiteFix, prerequisiteOf, type CrdPrerequisite } from '../shared/apply-crd.ts';
import { identityIn, originLines } from './shared/origin.ts';

export type KindNotServedDetails = Origin & {
  apiVersion: string;
  servedVersions: string[];
  didYouMean?: string;
  /** The ACK `apiVersion` that this one looks like a slip for. */
  intendedApiVersion?: string;
  prerequisite?: CrdPrerequisite;
  /** In a repository: the releases that have the kind, where the pinned one is not among them. */
  shipped?: Unserved['shipped'];
};

export const kindNotServed: Code<KindNotServedDetails, 'kind-not-served'> = defineCode({
  code: 'kind-not-served',
  traits: { wait: 'fail', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: "No CRD serves a manifest's kind",
    severity: 'error',
    meaning: 'A manifest has an ACK kind or API version that no CRD serves, so applying it would fail.',
    whatToDo:
      'Correct `kind` or `apiVersion` if a spelling is suggested. Otherwise apply the CRD, or install the ' +
      'controller that ships it.',
  },
  short: () => "no CRD serves a manifest's kind",
  describe: ({ subject, details }, context) => {
    const { apiVersion, servedVersions, didYouMean, intendedApiVersion: intended, prerequisite } = details;
    const { shipped } = details;
    const advice = shipped
      ? shipped.until
        ? `${subject.kind} was last in chart ${shipped.until}. Remove the object, or pin a version that has the kind.`
        : `To use ${subject.kind}, pin the chart at ${shipped.since} or later, and have its CRDs applied first.`
      : servedVersions.length > 0
        ? `Write ${subject.kind} as version ${servedVersions.join(' or ')}.`
        : didYouMean
          ? `Change the kind ${subject.kind} to ${didYouMean}.`
          : intended
            ? `Change the apiVersion ${apiVersion} to ${intended}.`
            : `Install a chart that ships ${subject.kind} in ${subject.group}, or correct the apiVersion and kind.`;
    return {
      summary: `No CRD serves ${subject.kind} in ${apiVersion}, so the API server would refuse this object.`,
      evidence: originLines(details, context).map((line) => line.replace(/:$/, '.')),
      fix: [prerequisite ? prerequisiteFix(prerequisite, context) : { stage: 'objects', text: advice }],
    };
  },
});

export const unservedKinds = defineCheck({
  topic: 'fields',
  needs: ['writes'],
  emits: [kindNotServed],
  run: ({ writes: { unserved } }) =>
    unserved.map(({ object, location, crd, status, knownKinds, intendedApiVersion: intended, shipped }) => {
      const origin = { source: 'file', ...location } as const;
      const details = {
        ...origin,
        apiVersion: object.apiVersion,
        servedVersions: crd?.spec.versions.filter(({ served }) => served).map(({ name }) => name) ?? [],
        shipped,
        didYouMean: crd || status || shipped ? undefined : likelySpelling(object.kind, knownKinds),
        intendedApiVersion: status ? undefined : intended,
        prerequisite: status && schemaOf(status.target.crd, versionOf(object)) ? prerequisiteOf(status) : undefined,
      };
      return kindNotServed.finding('error', subjectOf(object), details, identityIn(origin, [object.apiVersion]));
    }),
});
