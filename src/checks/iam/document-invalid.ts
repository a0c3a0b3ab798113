import type { ClassifiedError } from '../../domain/ack/errors/reported-error.ts';
import { isSynced, isUnsent } from '../../domain/ack/lifecycle/conditions.ts';
import { readDocuments, type Document, type UnknownAction } from '../../domain/ack/values/documents.ts';
import { Path } from '../../domain/crd/path.ts';
import { withoutUnknown, type DocumentFault } from '../../domain/iam/json-text.ts';
import { subjectOf, type Subject } from '../../domain/kube/subject.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { formatSentence, sentence, type Sentence } from '../../model/message.ts';
import { groupErrorsByObject, quoteLines, toQuote, type Quote } from '../shared/quote.ts';

export interface DocumentInvalidDetails extends Partial<Quote> {
  path: Path;
  faults: [DocumentFault, ...DocumentFault[]];
}

export interface IamActionUnknownDetails extends UnknownAction {
  path: Path;
}

const MAX_STEPS = 3;

export const documentInvalid: Code<DocumentInvalidDetails, 'document-invalid'> = defineCode({
  code: 'document-invalid',
  traits: {
    wait: ({ details }) => (details.message === undefined ? 'report' : 'fail-if-current'),
    status: 'failing',
    check: 'report',
    role: ({ details }) => (details.message === undefined ? 'none' : 'explanation'),
    threatensData: false,
  },
  manual: {
    title: 'A policy or other document in a string is not valid',
    severity: 'error; warning if AWS may accept it',
    meaning:
      "The text is not JSON, breaks IAM's grammar, or is over its quota. A placeholder counts as any valid value.",
    whatToDo: 'Correct the element that the finding names.',
  },
  explains: ({ details: { path, message } }) =>
    message === undefined
      ? []
      : [
          { of: 'field', key: String(path), strength: 'proven' },
          { of: 'error', key: message, strength: 'proven' },
        ],
  scope: ({ path, faults: [{ line }] }) => ({ fields: [path], editAt: { path, part: line } }),
  short: ({ path }) => `bad document in ${String(path)}`,
  describe: ({ details }) => {
    const { path, faults } = details;
    const [first, ...others] = faults;
    const lead = first.at.length > 0 ? `In ${String(path)}, ` : '';
    return {
      summary: formatSentence(sentence`${lead}${describeFault(first, path)}`, 'brief'),
      evidence: [...others.map((fault) => describeFault(fault, path)), ...quoteLines(details)],
    };
  },
  fixes: ({ details: { path, faults } }) => {
    const steps = uniqueBy(faults, ({ fix }) => fix)
      .slice(0, MAX_STEPS)
      .map(({ at, fix }) => {
        const element = at.findLast((key) => typeof key === 'string');
        if (faults.length === 1 || !element) return fix;
        return `For ${withoutUnknown(element)}, ${fix.charAt(0).toLowerCase()}${fix.slice(1)}`;
      });
    return [{ stage: 'objects', text: steps.join(' '), edits: [String(path)], reconciles: true }];
  },
});

function describeFault({ at, value, problem }: DocumentFault, path: Path): Sentence {
  const element = withoutUnknown(String(at.length > 0 ? Path.of(...at) : path));
  return value === undefined
    ? sentence`${element} ${problem}.`
    : sentence`${element} is ${{ value, path }}, ${problem}.`;
}

export const iamActionUnknown: Code<IamActionUnknownDetails, 'iam-action-unknown'> = defineCode({
  code: 'iam-action-unknown',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: "A policy names an action that is not in AWS's list",
    severity: 'warning; info if no action is like it, since it may be new',
    meaning: 'IAM accepts any name, but an action that does not exist allows and denies nothing.',
    whatToDo: 'Correct the name.',
  },
  scope: ({ path, line }) => ({ fields: [path], editAt: { path, part: line } }),
  short: ({ path }) => `unknown action in ${String(path)}`,
  describe: ({ details: { path, action, didYouMean } }) => ({
    summary: formatSentence(
      sentence`${String(path)} has ${{ value: action, path }}, which matches no known action. ${didYouMean ? 'It' : 'Unless it is new, it'} has no effect.`,
      'brief',
    ),
  }),
  fixes: ({ details: { path, didYouMean } }) =>
    didYouMean ? [{ stage: 'objects', text: `Write "${didYouMean}", if that is meant.`, edits: [String(path)] }] : [],
});

export const invalidDocuments = defineCheck({
  topic: ['resources', 'manifests'],
  needs: ['resources', 'errors'],
  emits: [documentInvalid, iamActionUnknown],
  run: ({ resources, errors }) => {
    const errorsByObject = groupErrorsByObject(errors);
    return resources.flatMap(({ object }) => {
      const refusal = isSynced(object) ? undefined : errorsByObject.get(object)?.find(refusesDocument);
      // AWS has accepted any other object's documents, or has a complaint that they do not explain.
      if (object.metadata.deletionTimestamp || !(refusal || isUnsent(object))) return [];
      const subject = subjectOf(object);
      return readDocuments(object, refusal !== undefined).flatMap((document) => [
        ...reportFaults(subject, document, refusal),
        ...uniqueBy(document.unknownActions, ({ action }) => action).map((unknown) =>
          iamActionUnknown.finding(
            unknown.didYouMean ? 'warning' : 'info',
            subject,
            { path: document.path, ...unknown },
            { key: `${String(document.path)} ${unknown.action}` },
          ),
        ),
      ]);
    });
  },
});

function refusesDocument({ parsed: { awsCode = '', awsMessage } }: ClassifiedError): boolean {
  const text = `${awsCode} ${awsMessage}`;
  return (
    /Malformed|Invalid|Validation|LimitExceeded/.test(awsCode) &&
    /policy|json|pattern is|definition|document|ACLSize/i.test(text)
  );
}

/** An error about a size, or about a principal, is explained only by a fault of that kind. */
function mayBeMeant({ at, isOverQuota }: DocumentFault, { parsed }: ClassifiedError): boolean {
  if (isOverQuota) return /size|length|too (?:long|large|big)/i.test(`${parsed.awsCode} ${parsed.awsMessage}`);
  if (parsed.awsCode?.includes('LimitExceeded')) return false;
  return !/invalid principal/i.test(parsed.awsMessage) || at.some((key) => String(key).endsWith('Principal'));
}

/** A document's errors are one finding, since AWS refuses it as a whole, and its warnings are another. */
function reportFaults(
  subject: Subject,
  { path, faults }: Document,
  refusal?: ClassifiedError,
): Finding<DocumentInvalidDetails, 'document-invalid'>[] {
  return (['error', 'warning'] as const).flatMap((severity) => {
    const [first, ...others] = faults.filter((fault) => fault.severity === severity);
    if (!first) return [];
    const isMeant = refusal && [first, ...others].some((fault) => mayBeMeant(fault, refusal));
    // AWS complains of something else, and may have accepted this document long ago.
    if (refusal && !isMeant) return [];
    const quote = refusal && severity === 'error' ? toQuote(refusal) : {};
    const key = `${String(path)} ${severity}`;
    return documentInvalid.finding(severity, subject, { path, faults: [first, ...others], ...quote }, { key });
  });
}
