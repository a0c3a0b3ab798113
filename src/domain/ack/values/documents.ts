// Finds the documents in a spec's strings, such as policies, and what is wrong with each.
import { readDataYaml } from '#data';
import { createLineFinder } from '../../../lib/positions.ts';
import { dig, isEmpty, isFields, own, textAt } from '../../../lib/values.ts';
import { parseYaml } from '../../../lib/yaml.ts';
import { parseFieldPath, valuesAt } from '../../crd/field-path.ts';
import { VALUES, type Key, type Path } from '../../crd/path.ts';
import { findUnknownAction } from '../../iam/actions.ts';
import { findGrammarFaults, itemsOf, type PolicySort } from '../../iam/grammar.ts';
import { isUnknown, readJsonText, withoutUnknown, type DocumentFault } from '../../iam/json-text.ts';
import { groupOf, type KubeObject } from '../../kube/object.ts';
import { containsMask } from '../../secrets/values.ts';
import { adoptionPolicyOf, isMarkedReadOnly } from '../lifecycle/annotations.ts';
import { serviceOfGroup } from '../names.ts';

/** data/documents.yaml explains these. */
interface DocumentField {
  sort: PolicySort | 'json' | 'yaml';
  quota?: number;
  adjustable?: boolean;
  unless?: Record<string, string>;
}

export interface UnknownAction {
  action: string;
  didYouMean?: string;
  line?: number;
}

export interface Document {
  path: Path;
  /** The parsed document, if it is known to be JSON. */
  value?: unknown;
  /** Without white space and placeholders. */
  size: number;
  faults: DocumentFault[];
  unknownActions: UnknownAction[];
}

const MAX_FAULTS = 25;

/** With `isLiteral`, nothing is a placeholder: the spec is what was sent to AWS. */
export function readDocuments(object: KubeObject, isLiteral = false): Document[] {
  // The controller reads these specs from AWS, so a required document is often only a stand-in.
  const adoption = adoptionPolicyOf(object);
  if (isMarkedReadOnly(object) || (adoption && adoption !== 'adopt-or-create')) return [];
  const table = readDataYaml<Record<string, Record<string, Record<string, DocumentField>>>>('documents.yaml');
  const fields = own(own(table, serviceOfGroup(groupOf(object)) ?? ''), object.kind) ?? {};
  return Object.entries(fields).flatMap(([name, field]) => {
    const schemaPath = parseFieldPath(name);
    const documents = (isExempt(object, field) ? [] : valuesAt(object, schemaPath)).flatMap(([path, text]) =>
      isCheckable(text, isLiteral) ? readDocument(path, text, field.sort, isLiteral) : [],
    );
    return [...documents, ...checkQuota(documents, field, schemaPath)];
  });
}

/** Whether a field that `unless` names matches its regular expression. */
export function isExempt(object: KubeObject, { unless = {} }: Pick<DocumentField, 'unless'>): boolean {
  return Object.entries(unless).some(([field, pattern]) => {
    const text = textAt(object, ...parseFieldPath(field).keys);
    return text !== undefined && new RegExp(pattern).test(text);
  });
}

/** An empty string removes a policy. IAM's controller decodes a URL-encoded one, and a word in capitals is a stand-in. */
function isCheckable(text: unknown, isLiteral: boolean): text is string {
  if (typeof text !== 'string' || /^\s*$|^%7B/i.test(text) || containsMask(text)) return false;
  return isLiteral || !/^[A-Z\d_-]+\s*$/.test(text);
}

function readDocument(path: Path, written: string, sort: DocumentField['sort'], isLiteral: boolean): Document {
  const { text, value, faults: inText } = readJsonText(written, isLiteral);
  // IAM also refuses a repeated key and text after the end, which other services may ignore.
  const isReadByIam = sort === 'identity' || sort === 'managed' || sort === 'trust';
  const faults = inText.map((fault): DocumentFault => (isReadByIam ? { ...fault, severity: 'error' } : fault));
  const size = withoutUnknown(text).replace(/\s/g, '').length;
  const document = { path, value, size, faults, unknownActions: [] };
  if (sort === 'yaml') return { ...document, faults: value === undefined && text === written ? checkYaml(text) : [] };
  if (sort === 'json' || value === undefined || (sort === 'resource' && isFields(value) && isEmpty(value)))
    return document;

  const findLine = createLineFinder(text);
  // An expression of several lines is blanked out as one.
  const lineOf = (at: Key[]): number | undefined =>
    at.length > 0 && text.split('\n').length === written.split('\n').length ? findLine(1, at) : undefined;
  const unknownActions = itemsOf(value, [], 'Statement')
    .flatMap(([at, statement]) => ['Action', 'NotAction'].flatMap((key) => itemsOf(statement, at, key)))
    .flatMap(([at, action]) =>
      typeof action === 'string' && /^[^:]+:[^:]+$/.test(action) && !isUnknown(action) ? { at, action } : [],
    )
    .filter(({ action }) => findUnknownAction(action))
    .slice(0, MAX_FAULTS)
    .map(({ at, action }) => ({ action, ...findUnknownAction(action), line: lineOf(at) }));
  const inGrammar = findGrammarFaults(value, sort, isLiteral)
    .sort((a, b) => a.severity.localeCompare(b.severity))
    .slice(0, MAX_FAULTS)
    .map((fault) => ({ ...fault, line: lineOf(fault.at) }));
  return { ...document, faults: [...inGrammar, ...faults], unknownActions };
}

function checkYaml(text: string): DocumentFault[] {
  try {
    parseYaml(text);
    return [];
  } catch (error) {
    const line = dig(error, 'mark', 'line');
    if (typeof line !== 'number') return [];
    const problem = `is neither JSON nor YAML, at its line ${line + 1}`;
    // Parsers of YAML differ in what they accept.
    return [{ severity: 'warning', at: [], problem, fix: 'Correct the syntax there.', line: line + 1 }];
  }
}

function checkQuota(documents: Document[], { quota = Infinity, adjustable }: DocumentField, field: Path): Document[] {
  const size = documents.reduce((sum, each) => sum + each.size, 0);
  if (size <= quota) return [];
  const isMap = field.segments.at(-1) === VALUES;
  const fault: DocumentFault = {
    severity: adjustable ? 'warning' : 'error',
    at: [],
    isOverQuota: true,
    problem: `has ${size} characters${isMap ? ' in all' : ''} without white space, and AWS allows ${quota}${adjustable ? ' by default' : ''}`,
    fix: `Shorten it${adjustable ? ', or have the quota raised' : isMap ? ', or move statements to a managed policy' : ''}.`,
  };
  if (isMap) return [{ path: field.parent, size, faults: [fault], unknownActions: [] }];
  documents[0]?.faults.push(fault);
  return [];
}
