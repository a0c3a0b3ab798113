// Which spec fields a kind's code reads to update, find and delete its resource. Any doubt counts as a read.
import { remember } from '../../../src/lib/collections.ts';

/** What an update reaches without sending anything: a second read, a comparison, the list of immutable fields. */
const NOT_SENDING = ['sdkFind', 'newResourceDelta', 'getImmutableFieldChanges', 'ClearResolvedReferences'];
const READ_REQUESTS = ['newDescribeRequestPayload', 'newListRequestPayload', 'newGetAttributesRequestPayload'];
const WRITING_CALL = /\bsdkapi\.(?!Get|Describe|List|Head|Search|BatchGet)[A-Z]\w+\(/;
/** AWS's reply, an assignment to the spec, and a name that stands in for the ARN only until the resource is created. */
const NOT_A_READ = /\bresp\.[\w.]+|^\t+[\w.]*\bSpec\.[\w.]+ = |\bARNFromName\([^)]*\)/gm;
/** Filling in an unset field, for an adoption, never replaces the spec's own value with AWS's. */
const FILLS_IF_UNSET = /\bif ko\.Spec\.(\w+) == nil[^{\n]*\{\s+ko\.Spec\.\1 = /g;

const scans = new WeakMap();

function scan(declaration) {
  return remember(scans, declaration, () => {
    const code = declaration.text.replace(NOT_A_READ, ' ');
    const names = (pattern) => [...code.matchAll(pattern)].map(([, name]) => name.toLowerCase());
    return {
      fields: names(/\bSpec\.(\w+)/g),
      assigned: [...declaration.text.replace(FILLS_IF_UNSET, ' ').matchAll(/\bSpec\.(\w+)[\w.]* = /g)].map(
        ([, name]) => name,
      ),
      members: names(/\.(\w+)/g),
      // After `spec := r.ko.Spec`, a field is read under another name.
      passesSpec: /\.Spec\b(?!\.| = )/.test(code),
      reflects: /\b(?:json\.Marshal|reflect\.ValueOf|copier\.Copy)\w*\(/.test(code),
    };
  });
}

/** Gives a test of whether the code may read the field with these Go names, from the spec's own field inwards. */
function readsOf(declarations) {
  const all = declarations.map(scan);
  const members = new Set(all.flatMap((one) => one.members));
  const passesSpec = all.some((one) => one.passesSpec);
  const reflects = all.some((one) => one.reflects);
  const fields = passesSpec ? members : new Set(all.flatMap((one) => one.fields));
  return ([field, ...inner]) =>
    (passesSpec && reflects) ||
    (fields.has(field.toLowerCase()) && (reflects || inner.every((name) => members.has(name.toLowerCase()))));
}

export function findSpecReads(program, folder) {
  const finding = program.reachedFrom(folder, 'sdkFind');
  // A few controllers change the resource while they read it.
  const writing = finding
    .filter(({ text }) => WRITING_CALL.test(text))
    .flatMap((declaration) => [declaration, ...program.reachedFrom(folder, declaration.name, NOT_SENDING)]);
  const requests = readsOf(READ_REQUESTS.flatMap((name) => program.declaration(folder, name) ?? []));
  // Where AWS only lists resources, the generated code picks its own by comparing fields.
  const matched = program.declaration(folder, 'sdkFind')?.text.matchAll(/ != \*ko\.Spec\.(\w+) \{\s+continue/g) ?? [];
  const matchedBy = new Set([...matched].map(([, name]) => name));
  const assigned = new Set(finding.flatMap((declaration) => scan(declaration).assigned));
  return {
    /** Whether the read copies AWS's value, without which the controller sees no difference in the field. */
    fromAws: ([field]) => assigned.has(field),
    toUpdate: readsOf([...program.reachedFrom(folder, 'sdkUpdate', NOT_SENDING), ...writing]),
    toDelete: readsOf(program.reachedFrom(folder, 'sdkDelete', NOT_SENDING)),
    toFind: (names) => names.length === 1 && (requests(names) || matchedBy.has(names[0])),
  };
}
