import type { Path } from '../../domain/crd/path.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import { uniqueBy } from '../../lib/collections.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import { toObjectRef, formatSourceOf, type Fix, type ObjectRef } from '../../model/fix.ts';
import { sentence, formatSentence, wideOnly, type Sentence } from '../../model/message.ts';
import { toQuote, quoteLines, type Quote } from '../shared/quote.ts';
import { findHarmfulRewrite, type HarmfulRewrite } from './values/rewrites.ts';
import { formatFields } from './values/messages.ts';

export interface SpecRewrittenDetails extends HarmfulRewrite, Quote {
  target: ObjectRef;
}

export const specRewritten: Code<SpecRewrittenDetails, 'spec-rewritten'> = defineCode({
  code: 'spec-rewritten',
  traits: { wait: 'keep-waiting', status: 'failing', check: 'report', role: 'explanation', threatensData: false },
  manual: {
    title: 'The controller wrote into the spec, and that causes the error',
    severity: 'error',
    meaning: 'The error is about a field that the controller wrote, so the source looks right.',
    whatToDo:
      'Remove the field from the live object, which applying the source does not do. If it comes back, upgrade the ' +
      'controller.',
  },
  explains: ({ details: { fields, beside, harm, message } }) => [
    { of: 'spec', strength: 'likely', ifOutranked: 'keep' },
    { of: 'error-origin', key: message, strength: 'general', ifOutranked: 'keep' },
    ...[...toPaths(fields), ...(harm === 'beside-reference' ? beside : [])].map(
      (path) => ({ of: 'field', key: String(path), strength: 'proven' }) as const,
    ),
  ],
  scope: ({ fields }) => ({ fields: toPaths(fields) }),
  short: () => 'spec rewritten by the controller',
  describe: ({ details }) => {
    const { fields, proof, adopted } = details;
    if (details.harm === 'removed')
      return {
        summary: `Likely the controller dropped ${formatPaths(toPaths(fields))} from the spec, and AWS now asks for what was dropped.`,
        evidence: [
          ...quoteLines(details),
          'It was applied, and the controller has written to the structure that held it.',
        ],
      };
    const author = `${proof === 'managed-fields' ? 'The' : 'Likely the'} controller${adopted ? ', on adoption,' : ''}`;
    return {
      summary: formatSentence(
        sentence`${author} wrote ${formatFields(fields)} into the spec${formatHarm(details)}.`,
        'brief',
      ),
      evidence: [
        ...quoteLines(details),
        proof === 'record' ? PROOFS[proof] : wideOnly(PROOFS[proof]),
        ...fields.flatMap(({ path, written }) =>
          written === undefined ? [] : sentence`${String(path)} was applied as ${{ value: written, path }}.`,
        ),
      ],
    };
  },
  fixes: ({ details }) => (details.harm === 'removed' ? reapplyFixes(details) : removalFixes(details)),
});

export const rewrittenSpecs = defineCheck({
  topic: 'resources',
  needs: ['errors', 'applied', 'histories'],
  emits: [specRewritten],
  run: ({ errors, applied, histories }) => {
    const findings = errors.flatMap((error) => {
      const { resource } = error;
      const rewrite =
        resource && findHarmfulRewrite(error, resource, applied.get(resource.object), histories.get(resource.object));
      if (!rewrite) return [];
      const target = toObjectRef(resource);
      return specRewritten.finding('error', subjectOf(resource.object), { ...rewrite, target, ...toQuote(error) });
    });
    return uniqueBy(findings, ({ id }) => id);
  },
});

const toPaths = (fields: HarmfulRewrite['fields']): Path[] => fields.map(({ path }) => path);
const formatPaths = (paths: Path[]): string => listOf(paths, Infinity);

function reapplyFixes({ fields }: SpecRewrittenDetails): Fix[] {
  const paths = formatPaths(toPaths(fields));
  return [
    {
      stage: 'objects',
      text: `Apply ${formatSourceOf('object')} again, to put back ${paths}.`,
      sourceOf: 'object',
      reconciles: true,
    },
    { stage: 'lasting', text: `If the controller drops ${paths} again, upgrade it.` },
  ];
}

const PROOFS = {
  'managed-fields': 'managedFields shows the controller as the only writer.',
  record: 'The last apply set no such value, though an edit by hand may have.',
  adoption: 'An adoption fills the spec from AWS. Nothing records what has been applied since.',
};

function formatHarm({ harm, beside }: SpecRewrittenDetails): Sentence | string {
  switch (harm) {
    case 'beside-reference':
      return sentence` beside ${{ names: beside.map(String) }}, and ACK accepts only one of the two`;
    case 'combination':
      return beside.length > 0
        ? sentence`, and AWS refuses that together with ${{ names: beside.map(String) }}`
        : ', and AWS refuses them together';
    case 'own-objection':
      return ', and now refuses what it wrote';
    case 'empty':
      return ', and AWS refuses an empty string';
    default:
      return ', and AWS refuses that when it is sent back';
  }
}

const ADOPTED_CAUTIONS = {
  reference: 'Check first that the reference gives the same value, or the controller changes the adopted resource. ',
  setting: 'Check first what AWS has: the controller may reset a setting that the spec no longer gives. ',
};

function removalFixes(details: SpecRewrittenDetails): Fix[] {
  const { harm, fields, beside, removable, adopted, proof, target } = details;
  const changed = toPaths(fields.filter(({ written }) => written !== undefined));
  const added = toPaths(fields.filter(({ written }) => written === undefined));
  const which =
    harm === 'combination' && beside.length === 0
      ? `whichever of ${formatPaths(added)} you do not need`
      : formatPaths(added);
  const remove = `Remove ${which} from the live object${beside.length > 0 ? `, and keep ${formatPaths(beside)}` : ''}`;
  const caution =
    adopted && harm !== 'empty'
      ? ADOPTED_CAUTIONS[harm === 'beside-reference' ? 'reference' : 'setting']
      : proof === 'managed-fields'
        ? ''
        : `Check first that nobody set ${added.length > 1 ? 'these fields' : 'the field'} on purpose. `;
  const patch = { type: 'json', body: added.map((path) => ({ op: 'remove', path: path.toPointer() })) } as const;
  const removal: Fix = removable
    ? {
        stage: 'objects',
        step: `remove-written ${remove}`,
        text: `${remove}:`,
        action: { type: 'patch', target, patch, purpose: 'withdraw' },
        scriptable: true,
      }
    : { stage: 'objects', text: `${caution}${remove}.`, reconciles: true };
  const restore: Fix = {
    stage: 'objects',
    text: `If AWS can go back to the applied value, apply ${formatSourceOf('object')} again, to put back ${formatPaths(changed)}.`,
    sourceOf: 'object',
    reconciles: true,
  };
  return [
    ...(added.length > 0 ? [removal] : []),
    ...(changed.length > 0 ? [restore] : []),
    {
      stage: 'lasting',
      text:
        `If the controller writes ${fields.length > 1 ? 'these fields' : formatPaths(toPaths(fields))} again, upgrade it` +
        (harm === 'beside-reference' ? `, or give the value in the manifest in place of ${formatPaths(beside)}.` : '.'),
    },
  ];
}
