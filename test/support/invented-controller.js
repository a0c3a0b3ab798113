// A small controller for a service that does not exist, written in the shape of ACK's generated code.
import { dump } from 'js-yaml';
import { ApiModels } from '../../scripts/atlas/kinds/api-models.js';
import { readKinds } from '../../scripts/atlas/kinds/kind-sources.js';

export const text = { type: 'string' };
export const object = (properties) => ({ type: 'object', properties });
export const list = (items) => ({ type: 'array', items });
export const reference = object({ from: object({ name: text }) });

export function fakeFiles(texts) {
  return {
    paths: Object.keys(texts),
    read: (path) => texts[path],
    parsed: (path, parse) => texts[path] && parse(texts[path]),
  };
}

export const IMPORTS = `package widget

import (
	svcsdk "github.com/aws/aws-sdk-go-v2/service/widgets"
	"github.com/aws/aws-sdk-go-v2/service/gadgets"

	shared "github.com/aws-controllers-k8s/widgets-controller/pkg/tags"
)
`;

/** Adds a shape, and those written inside it, to a model's list of shapes. */
function inlined(shapes, shape) {
  const name = `Shape${Object.keys(shapes).length}`;
  shapes[name] = { ...shape };
  if (shape.member) shapes[name].member = inlined(shapes, shape.member);
  if (shape.members) {
    const members = Object.entries(shape.members).map(([member, inner]) => [member, inlined(shapes, inner)]);
    shapes[name].members = Object.fromEntries(members);
  }
  return { shape: name };
}

export const structure = (members) => ({ type: 'structure', members });

/** `operations` gives each operation's `input` and `output` members, and perhaps its `http`. */
export function buildApiModel(metadata, operations) {
  const shapes = {};
  const entries = Object.entries(operations).map(([name, { input = {}, output = {}, http }]) => [
    name,
    { http, input: inlined(shapes, structure(input)), output: inlined(shapes, structure(output)) },
  ]);
  return JSON.stringify({ metadata, operations: Object.fromEntries(entries), shapes });
}

/** The files of a release with one kind, Widget. `go` is the body of its sdk.go. */
export function widgetRelease({ spec = {}, status = {}, config = {}, go = '', files = {} }) {
  const schema = { openAPIV3Schema: object({ spec: object(spec), status: object(status) }) };
  return fakeFiles({
    'generator.yaml': dump({ resources: { Widget: config } }),
    'helm/crds/widgets.services.k8s.aws_widgets.yaml': dump({
      spec: { names: { kind: 'Widget' }, versions: [{ storage: true, schema }] },
    }),
    'pkg/resource/widget/sdk.go': IMPORTS + go,
    ...files,
  });
}

export function widgetModels(operations = {}) {
  return new ApiModels(
    fakeFiles({
      'botocore/data/widgets/2020-01-01/service-2.json': buildApiModel({ signingName: 'sqs' }, operations),
      'botocore/data/gad/2020-01-01/service-2.json': buildApiModel({ serviceId: 'Gad Gets' }, { Polish: {} }),
    }),
  );
}

export function widget({ operations, ...release }) {
  const models = widgetModels(operations);
  return readKinds(widgetRelease(release), { service: 'widgets', models, api: models.findApi('widgets') })[0];
}
