import { listCrdRevisions } from '../../domain/ack/atlas/crds.ts';
import { firstReleaseWithField } from '../../domain/ack/atlas/field-history.ts';
import { schemaAt, schemaOf } from '../../domain/crd/crd.ts';
import { ITEMS, Path } from '../../domain/crd/path.ts';
import { versionOf } from '../../domain/kube/object.ts';
import { subjectOf } from '../../domain/kube/subject.ts';
import type { ExpressionFault } from '../../domain/repository/kro.ts';
import { listOf } from '../../lib/phrases.ts';
import { defineRepositoryCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { sentence, wideOnly } from '../../model/message.ts';
import { placeAtField } from '../../model/placement.ts';
import type { GraphFault, Repository } from '../../model/repository-facts.ts';
import { upgradeController } from '../shared/upgrade-controller.ts';

export type ExpressionInvalidDetails = ExpressionFault & {
  /** For a field that a CRD lacks: the kind, and the chart that has the CRD. */
  kind?: string;
  controller?: string;
  chartVersion?: string;
  /** The first chart version that has the field. */
  needsChartVersion?: string;
};

export const expressionInvalid: Code<ExpressionInvalidDetails, 'expression-invalid'> = defineCode({
  code: 'expression-invalid',
  traits: { wait: 'report', status: 'failing', check: 'report', role: 'none', threatensData: false },
  manual: {
    title: 'A kro expression cannot work',
    severity:
      'error; warning if some instance or version of kro accepts it, or another tool or release may supply what is missing',
    meaning:
      'An expression in an ACK resource of a graph, or one that reads such a resource, is malformed, reads what ' +
      "the CRD or the graph's schema lacks, has the wrong type, misuses an optional value, or closes a cycle.",
    whatToDo: 'Correct the expression, or pin a controller that has the field.',
  },
  scope: ({ path }) => ({ fields: [path] }),
  short: () => 'invalid expression',
  describe: ({ details }) => {
    const quoted = sentence`${{ value: details.value, path: details.path }}`;
    const fields =
      details.problem === 'unknown-field' && details.known.length > 0
        ? [sentence`${String(details.field.parent)} has ${{ names: details.known }}.`]
        : [];
    // A cause that names what is read needs no quotation.
    const isNamed = details.problem !== 'go-template' && ('field' in details || 'reads' in details);
    return { summary: explain(details).cause, evidence: [isNamed ? wideOnly(quoted, ...fields) : quoted] };
  },
  fixes: ({ details }) => {
    const { controller: service, needsChartVersion: version } = details;
    return service && version
      ? [upgradeController({ service, version, cautions: ['Have its CRDs applied first.'] })]
      : [{ stage: 'objects', text: explain(details).fix }];
  },
});

interface Advice {
  cause: string;
  fix: string;
}

/** The part of a path below its resource's entry or template, or below the instance's status. */
function withinEntry({ segments }: Path): Path {
  return Path.of(...segments.slice(segments[1] === 'resources' && segments[3] === 'template' ? 4 : 3));
}

const ESCAPE = 'If it is not meant for kro, write it as a string: ${"${name}"}.';
const CONVERSIONS: Record<string, string> = { string: 'string()', integer: 'int()', float: 'double()' };

function explain(details: ExpressionInvalidDetails): Advice {
  // A fix may be printed in the plan, far from its line.
  const place = `${details.resource ?? 'status'}.${String(withinEntry(details.path))}`;
  switch (details.problem) {
    case 'unclosed':
      return {
        cause: 'A ${ is never closed, so kro does not evaluate it.',
        fix: `Add the missing } or double quote to ${place}.`,
      };
    case 'go-template':
      return {
        cause: 'kro does not render Go templates, so the {{ ... }} stays in the value.',
        fix: `In ${place}, read ${String(details.field)} inside \${...}, with ? and : for a condition.`,
      };
    case 'syntax':
      return details.value.includes('${', 2)
        ? {
            cause: 'An expression opens inside another.',
            fix: `In ${place}, close the first with }, or unwrap the second.`,
          }
        : {
            cause: `The expression is not valid CEL (${details.reason}).`,
            fix: `Correct the syntax in ${place}. ${ESCAPE}`,
          };
    case 'not-standalone':
      return {
        cause: `The field takes ${details.expected}, but anything other than one whole expression is a string.`,
        fix: /^\$\{.*\}\n$/s.test(details.value)
          ? `Drop the final line break of ${place}: start the block with |- or >-.`
          : details.expected === 'object'
            ? `Write the fields of ${place} as YAML, not as a string.`
            : `Put the whole of ${place} inside one \${...}.`,
      };
    case 'unknown-variable':
      return {
        cause: `The graph has no resource with the id ${details.reads}.`,
        fix: details.didYouMean
          ? `Change ${details.reads} to ${details.didYouMean}.`
          : `Replace ${details.reads} with a resource's id or a field of schema. ${ESCAPE}`,
      };
    case 'unknown-field':
      return explainUnknownField(details);
    case 'may-be-unset':
      return {
        cause: `${String(details.field)} has no default, so an instance that leaves it out fails with "no such key".`,
        fix: `Mark ${String(details.field)} with default=${details.fallback} or required=true.`,
      };
    case 'optional-as-value':
      return {
        cause: details.use.endsWith('()')
          ? `The .? gives an optional value, which has no method ${details.use}.`
          : 'The .? gives an optional value, which never equals a literal, not even null.',
        fix: `In ${place}, unwrap the value with orValue(), or test it with hasValue().`,
      };
    case 'ternary-precedence':
      return {
        cause:
          'The + after a conditional belongs to its last branch, so what it adds is lost when the condition holds.',
        fix: `In ${place}, put the conditional in parentheses.`,
      };
    case 'not-own-resource':
      return {
        cause: `readyWhen reads ${details.reads}, but may read only ${details.expected}.`,
        fix: `Write ${place} in terms of ${details.expected}.`,
      };
    case 'wrong-type': {
      const { actual, expected } = details;
      const conversion = CONVERSIONS[actual] || actual === 'boolean' ? CONVERSIONS[expected] : undefined;
      const wrap =
        expected === `[]${actual}`
          ? `Make the expression an item of the list ${place}.`
          : `Give ${place} a value of type ${expected}.`;
      return {
        cause: `The expression is of type ${actual}, but the field takes ${expected}.`,
        fix: conversion ? `In ${place}, convert the value with ${conversion}.` : wrap,
      };
    }
    case 'not-a-string':
      return {
        cause: `An expression of type ${details.actual} is inside a string, which kro 0.6 and later refuse.`,
        fix: `In ${place}, convert the value with ${details.isCertain ? 'join() or json.marshal()' : 'string()'}.`,
      };
    case 'cycle':
      return details.cycle.length === 1
        ? {
            cause: `${details.reads} reads itself, which only readyWhen may do.`,
            fix: `Build ${place} from schema or another resource.`,
          }
        : {
            cause: `${listOf(details.cycle, 6)} read each other, so none can be created first.`,
            fix: `Build ${place}, or another value in the cycle, from schema instead.`,
          };
  }
}

function explainUnknownField(details: Extract<ExpressionInvalidDetails, { problem: 'unknown-field' }>): Advice {
  const { field, actual, kind, controller, chartVersion, needsChartVersion, didYouMean, isGuarded } = details;
  const [path, parent] = [String(field), String(field.parent)];
  const effect = isGuarded ? ' It is never set, and kro 0.6 and later refuse the graph.' : '';
  if (actual) {
    const fix = /^\[|^list/.test(actual)
      ? `Read one item of ${parent}, as with [0], or each with map().`
      : `Read ${parent} itself.`;
    return { cause: `${parent} is of type ${actual}, so it has no field ${field.field}.${effect}`, fix };
  }
  const declared = field.segments[0] === 'schema' ? "the graph's schema" : 'its CRD in this repository';
  const owner = kind ? `${kind} in ${controller} ${chartVersion}` : declared;
  const since = needsChartVersion ? `; it needs ${needsChartVersion} or later` : '';
  const otherwise = Path.of('schema', 'spec').contains(field.parent)
    ? `Declare ${field.field} in the graph's ${parent}.`
    : `Replace ${path} with a field that exists; -o wide lists them.`;
  return {
    cause: `${path} is not a field of ${owner}${since}.${effect}`,
    fix: didYouMean ? `Change ${path} to ${didYouMean}.` : otherwise,
  };
}

export const invalidExpressions = defineRepositoryCheck([expressionInvalid], (repository) =>
  repository.graphFaults.map((each) => toFinding(each, repository)),
);

function toFinding(found: GraphFault, repository: Repository): Finding {
  const { graph, fault, target } = found;
  const { mayExist, ...release } = compareWithReleases(found);
  const about = 'field' in fault ? String(fault.field) : 'reads' in fault ? fault.reads : fault.value;
  // The id of a finding must survive a new order of resources.
  const key = [fault.resource, String(withinEntry(fault.path)), fault.problem, about].join(' ');
  const location = repository.displayLocation(graph.locate(fault.path.keys));
  const severity = fault.isCertain && !mayExist ? 'error' : 'warning';
  return {
    ...expressionInvalid.finding(severity, subjectOf(graph.object), { ...fault, ...release }, { key, location }),
    place: `${location.file}:${location.line}`,
    field: String(fault.path),
    declaredBy: graph.object,
    ...(target && placeAtField(repository, { ...target, manifest: graph }, fault.path)),
    duplicateKey: key,
  };
}

/** `mayExist` is true if the cluster may run another version than was checked, which has the field. */
function compareWithReleases({ fault, target }: GraphFault) {
  if (fault.problem !== 'unknown-field' || fault.actual || !target?.resource) return { mayExist: false };
  const { service, chart, newerThanAtlas, isOverridden } = target.controllerVersion;
  const { object, crd } = target.resource;
  const path = Path.of(...fault.field.segments.slice(fault.field.segments[1] === ITEMS ? 2 : 1));
  const query = { crd: crd.metadata.name, apiVersion: versionOf(object), path, after: chart.version };
  const isPinned = isOverridden || target.pins.some(({ version }) => version !== undefined);
  const mayExist = isPinned
    ? newerThanAtlas !== undefined && !fault.didYouMean
    : listCrdRevisions(service, query.crd).some((revision) =>
        schemaAt(schemaOf(revision.crd(), query.apiVersion), path),
      );
  const needsChartVersion = firstReleaseWithField(service, query);
  return { mayExist, kind: object.kind, controller: service, chartVersion: chart.version, needsChartVersion };
}
