import test from 'ava';
import { findSpecReads } from '../../scripts/atlas/edits/spec-reads.js';
import { GoProgram } from '../../scripts/atlas/kinds/go-program.js';

const FOLDER = 'pkg/resource/crate';
const method = (name, ...lines) => `func (rm *resourceManager) ${name}() {\n\t${lines.join('\n\t')}\n}\n`;

function readsIn(...methods) {
  const files = { paths: [`${FOLDER}/sdk.go`], parsed: (_path, parse) => parse(methods.join('\n')) };
  return findSpecReads(new GoProgram(files), FOLDER);
}

test("an update reads what its hooks read, and not what it copies from AWS's reply", (t) => {
  const { toUpdate } = readsIn(
    method('sdkUpdate', 'rm.syncLid()', 'rm.sdkFind()', 'ko.Spec.Size = resp.Crate.Size'),
    method('syncLid', 'input.Colour = desired.ko.Spec.Lid.Colour'),
    method('sdkFind', 'input.Zone = r.ko.Spec.Zone'),
  );
  t.deepEqual([['Lid'], ['Lid', 'Colour'], ['Lid', 'Hinge'], ['Size'], ['Zone']].map(toUpdate), [
    true,
    true,
    false,
    false,
    false,
  ]);
});

test('a spec that is passed on whole, or a read that writes, counts as read', (t) => {
  t.true(readsIn(method('sdkUpdate', 'spec := desired.ko.Spec', 'input.Size = spec.Size')).toUpdate(['Size']));
  t.true(readsIn(method('sdkUpdate', 'json.Marshal(desired.ko.Spec)')).toUpdate(['Size']));
  t.true(readsIn(method('sdkFind', 'rm.sdkapi.PutLabel(r.ko.Spec.Label)')).toUpdate(['Label']));
});

test('a name that only stands in for the ARN finds nothing, and filling in an unset field reads nothing back', (t) => {
  const { toFind, fromAws } = readsIn(
    method('newDescribeRequestPayload', 'res.Zone = r.ko.Spec.Zone', 'res.Arn = rm.ARNFromName(*r.ko.Spec.Name)'),
    method('sdkFind', 'ko.Spec.Size = resp.Size', 'if ko.Spec.Owner == nil {', '\tko.Spec.Owner = resp.Owner', '}'),
  );
  t.deepEqual([['Zone'], ['Name']].map(toFind), [true, false]);
  t.deepEqual([['Size'], ['Owner']].map(fromAws), [true, false]);
});
