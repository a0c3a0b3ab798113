import { violationsOnCreate } from '../../domain/crd/admission.ts';
import { schemaOf } from '../../domain/crd/crd.ts';
import { prune } from '../../domain/crd/prune.ts';
import { versionOf, type KubeObject } from '../../domain/kube/object.ts';
import { groupBy, unique } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { own } from '../../lib/values.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Fix } from '../../model/fix.ts';
import type { EvaluatedIntent, Origin } from '../../model/write-facts.ts';
import { prerequisiteFix, findCrdPrerequisite, type CrdPrerequisite } from '../shared/apply-crd.ts';
import { describeViolation, violationDetails, type ViolationDetails } from '../shared/violation.ts';
import { fieldPaths, findingOptionsForFile, intentSubject, originLines } from './origin.ts';

export type ObjectRefusedDetails = Origin & {
  violations: ViolationDetails[];
  /** Set when the chart's CRD would accept the object. */
  prerequisite?: CrdPrerequisite;
  doubt?: string;
};

export const objectRefused: Code<ObjectRefusedDetails, 'object-refused'> = defineCode({
  code: 'object-refused',
  traits: { wait: 'fail', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'The API server would refuse a manifest',
    severity: 'error; warning if the value in a repository has a placeholder such as `<NAME>`',
    meaning: "A value breaks the CRD's schema, or a name, label or annotation is invalid.",
    whatToDo: "Correct it, or apply the chart's CRD if that accepts it.",
  },
  scope: ({ violations }) => ({ fields: fieldPaths(violations) }),
  short: () => 'invalid manifest',
  describe: ({ details }, context) => ({
    summary: `The API server would refuse this object because of ${listOf(unique(fieldPaths(details.violations).map(String)))}.`,
    evidence: [
      ...originLines(details, context),
      { items: details.violations.map(describeViolation) },
      ...(details.doubt ? [details.doubt] : []),
    ],
  }),
  fixes: ({ details: { violations, prerequisite } }, context) => {
    const inMetadata = violations.filter(isInMetadata);
    const lacksQuotes = inMetadata.some(({ expected, value }) => expected === 'string' && typeof value !== 'object');
    const hint = lacksQuotes ? ' In metadata, put quotes around a boolean or a number.' : '';
    const alike = groupBy(prerequisite ? inMetadata : violations, (violation) => describeEdit(violation, ''));
    const edits = [...alike.values()].map((group) =>
      describeEdit(group[0], listOf(unique(fieldPaths(group).map(String)))),
    );
    const correctionFix: Fix = { stage: 'objects', text: edits.join(' ') + hint };
    // Applying a CRD cannot fix invalid metadata, so that still has to be corrected in the files.
    return prerequisite
      ? [prerequisiteFix(prerequisite, context), ...(inMetadata.length > 0 ? [correctionFix] : [])]
      : [correctionFix];
  },
});

const TYPES_IN_YAML: Record<string, string> = {
  array: 'a list',
  object: 'a map',
  boolean: 'true or false, with no quotes',
  integer: 'a whole number, with no quotes',
  number: 'a number, with no quotes',
  string: 'a string, in quotes',
};

function describeEdit(violation: ViolationDetails, paths: string): string {
  const { keyword, expected } = violation;
  const type = keyword === 'type' && !isInMetadata(violation) && own(TYPES_IN_YAML, String(expected));
  return type ? `Write ${paths} as ${type}.` : `${keyword === 'required' ? 'Add' : 'Correct'} ${paths}.`;
}

function isInMetadata({ path }: ViolationDetails): boolean {
  return path.segments[0] === 'metadata';
}

export const refusedObjects = defineCheck({
  topic: ['fields', 'manifests'],
  needs: ['writes'],
  emits: [objectRefused],
  run: ({ writes: { intents } }) =>
    intents
      .filter(({ violations }) => violations.length > 0)
      .map((intent) => {
        const { origin, status, doubt } = intent;
        const violations = intent.violations.map(violationDetails);
        const details = {
          ...origin,
          violations,
          doubt,
          prerequisite: chartAccepts(intent) ? findCrdPrerequisite(status) : undefined,
        };
        return objectRefused.finding(
          doubt ? 'warning' : 'error',
          intentSubject(intent),
          details,
          findingOptionsForFile(origin, fieldPaths(violations)),
        );
      }),
});

function chartAccepts({ written, status, violations }: EvaluatedIntent): boolean {
  const schema = status && schemaOf(status.target.crd, versionOf(written));
  if (!status || !schema || violations.every(isInMetadata)) return false;
  return violationsOnCreate(prune(written, schema).kept as KubeObject, status.target.crd).length === 0;
}
