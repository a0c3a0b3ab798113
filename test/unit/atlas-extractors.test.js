import test from 'ava';
import { extractAdoptionFields, extractAdoptedResourceKeys } from '../../scripts/atlas/kinds/adoption.js';
import { Api } from '../../scripts/atlas/kinds/api-models.js';
import { traceParameters } from '../../scripts/atlas/kinds/aws-rules.js';
import { extractFieldTraits } from '../../scripts/atlas/kinds/field-traits.js';
import { operationToIamAction } from '../../scripts/atlas/kinds/iam-actions.js';
import { extractOperations } from '../../scripts/atlas/kinds/operations.js';
import { searchPattern } from '../../scripts/atlas/kinds/patterns.js';
import { extractRecommendedPolicies } from '../../scripts/atlas/kinds/recommended-policy.js';
import { extractReferences } from '../../scripts/atlas/kinds/references.js';
import { labelState } from '../../scripts/atlas/kinds/state-labels.js';
import { extractStates } from '../../scripts/atlas/kinds/states.js';
import { tablesOfKinds } from '../../scripts/atlas/kinds/tables.js';
import {
  IMPORTS,
  fakeFiles,
  list,
  buildApiModel,
  object,
  reference,
  structure,
  text,
  widget,
  widgetModels,
  widgetRelease,
} from '../support/invented-controller.js';

const method = (name, body) =>
  `\nfunc (rm *resourceManager) ${name}(\n\tctx context.Context,\n) error {\n\t${body}\n}\n`;
const to = (resource, more) => ({ references: { resource, path: 'Status.ID', ...more } });

test('references are paired with their twins as the CRD spells them, inside lists too', (t) => {
  const kind = widget({
    spec: {
      policies: list(text),
      policyRefs: list(reference),
      lanes: list(object({ gateID: text, gateRef: reference })),
      spareLanes: list(object({ gateID: text, gateRef: reference })),
      ownerARN: text,
    },
    config: {
      fields: {
        Policies: to('Policy', { service_name: 'iam' }),
        'Lanes..GateId': to('Gate', { skip_resource_state_validations: true }),
        OwnerArn: to('Owner'),
        Removed: to('Other'),
      },
    },
  });
  t.deepEqual(extractReferences(kind), [
    { path: 'spec.policyRefs', twin: 'spec.policies', service: 'iam', kind: 'Policy', reads: 'Status.ID' },
    {
      path: 'spec.lanes[].gateRef',
      twin: 'spec.lanes[].gateID',
      service: 'widgets',
      kind: 'Gate',
      reads: 'Status.ID',
      anyState: true,
    },
    { path: 'spec.spareLanes[].gateRef' },
  ]);
});

test('a reference is not called ignored if a hook may resolve it', (t) => {
  const withHook = (body) => extractReferences(widget({ spec: { gateRef: reference }, go: method('hook', body) }));
  t.deepEqual(withHook('fetch(ko.Spec.GateRef.From.Name)'), []);
  t.deepEqual(withHook('return ko.Spec.GateRef != nil'), [{ path: 'spec.gateRef' }]);
});

const adopting = (name, body) =>
  widget({
    spec: { name: text, shelf: text, type_: text },
    status: { widgetID: text, ackResourceMetadata: object({ arn: text }) },
    go: method(name, body),
  });

test('an adoption key is required where its absence returns an error', (t) => {
  const kind = adopting(
    'PopulateResourceFromAnnotation',
    `id, ok := fields["widgetID"]
	if !ok {
		return missing
	}
	r.ko.Status.WidgetID = &id
	// other, ok := fields["commentedOut"]
	sort, sortOK := fields["type_"]
	if sortOK {
		r.ko.Spec.Type = &sort
	}
	if shelf, ok := fields["shelf"]; ok {
		r.ko.Spec.Shelf = &shelf
	} else {
		return missing
	}
	return nil`,
  );
  t.deepEqual(extractAdoptionFields(kind), [
    { key: 'widgetID', required: true, path: 'status.widgetID' },
    { key: 'type_', required: false, path: 'spec.type_' },
    { key: 'shelf', required: true, path: 'spec.shelf' },
  ]);
  t.is(extractAdoptedResourceKeys(kind), undefined);
});

test('an adoption key that is read in the absence of another can replace it', (t) => {
  const kind = adopting(
    'PopulateResourceFromAnnotation',
    `if _, given := fields["arn"]; !given {
		label, ok := fields["name"]
		if !ok {
			return missing
		}
		r.ko.Spec.Name = &label
		return nil
	}
	whole, ok := fields["arn"]
	if !ok {
		return missing
	}
	r.ko.Status.ACKResourceMetadata = fresh()
	r.ko.Status.ACKResourceMetadata.ARN = &whole`,
  );
  t.deepEqual(extractAdoptionFields(kind), [
    { key: 'name', required: false, path: 'spec.name', insteadOf: 'arn' },
    { key: 'arn', required: true, path: 'status.ackResourceMetadata.arn' },
  ]);
});

test("an AdoptedResource's keys are read from SetIdentifiers", (t) => {
  const body = `r.ko.Spec.Name = &identifier.NameOrID
	shelf, given := identifier.AdditionalKeys["shelf"]
	if given {
		r.ko.Spec.Shelf = &shelf
	}`;
  t.deepEqual(extractAdoptedResourceKeys(adopting('SetIdentifiers', body)), [
    { key: 'nameOrID', required: true, path: 'spec.name' },
    { key: 'additionalKeys.shelf', required: false, path: 'spec.shelf' },
  ]);
  t.deepEqual(
    extractAdoptedResourceKeys(adopting('SetIdentifiers', 'r.ko.Status.ACKResourceMetadata.ARN = identifier.ARN')),
    [{ key: 'arn', required: true, path: 'status.ackResourceMetadata.arn' }],
  );
});

test('a field is never compared only if no hook compares it', (t) => {
  const ignored = { compare: { is_ignored: true } };
  const kind = widget({
    spec: { sort: text, size: text, tags: text, password: text, lanes: list(object({ width: text })) },
    config: {
      fields: {
        Type: { is_immutable: true, go_tag: 'json:"sort,omitempty"' },
        Size: { late_initialize: {} },
        Tags: ignored,
        Password: ignored,
        'Lanes.Width': ignored,
      },
    },
    go: `\nfunc newResourceDelta() {\n\tcompareByHand()\n}\n\nfunc compareByHand() {\n\tdelta.Add("Spec.Tags")\n}\n`,
  });
  t.deepEqual(extractFieldTraits(kind), {
    immutable: ['spec.sort'],
    lateInitialized: ['spec.size'],
    neverCompared: ['spec.password'],
  });
});

test('operations are followed through hooks, shared packages, paginators and both SDKs', (t) => {
  const names = ['GetWidget', 'ListParts', 'CreateWidget', 'TagWidget', 'UntagWidget', 'DeleteWidget', 'Unused'];
  const kind = widget({
    operations: Object.fromEntries(names.map((name) => [name, {}])),
    go: [
      method('sdkFind', 'rm.sdkapi.GetWidgetWithContext(ctx)\n\trm.parts(ctx)'),
      method('parts', 'svcsdk.NewListPartsPaginator(rm.sdkapi)\n\tlog("rm.sdkapi.Unused(ctx)") // rm.dead()'),
      method(
        'sdkCreate',
        'rm.sdkapi.CreateWidget(ctx)\n\trm.sdkFind(ctx)\n\tother.Polish(ctx, &gadgets.PolishInput{})',
      ),
      method('sdkUpdate', 'syncTags(ctx)'),
      '\nvar syncTags = shared.Sync\n',
      method('sdkDelete', 'if change.Create != nil {\n\t\trm.sdkapi.DeleteWidget(ctx)\n\t}'),
      method('Create', 'rm.sdkCreate(ctx)'),
      method('dead', 'rm.sdkapi.Unused(ctx)'),
    ].join(''),
    files: {
      'pkg/tags/sync.go': `${IMPORTS}\nfunc Sync() {\n\tclient.TagWidget(ctx)\n\tremove()\n}\n\nfunc remove() {\n\tclient.UntagWidget(\n\t\tctx,\n\t)\n}\n`,
      'pkg/tags/sync_test.go': `${IMPORTS}\nfunc remove() {\n\tclient.Unused(ctx)\n}\n`,
    },
  });
  t.deepEqual(
    extractOperations(kind).map(({ purpose, api, operation }) => `${purpose} ${api.name} ${operation}`),
    [
      'read widgets GetWidget',
      'read widgets ListParts',
      'create widgets CreateWidget',
      'create gad Polish',
      'update widgets TagWidget',
      'update widgets UntagWidget',
      'delete widgets DeleteWidget',
    ],
  );
});

test("an operation's action is one that AWS lists, or there is none", (t) => {
  const actionOf = (metadata, operation, http) =>
    operationToIamAction(new Api('any', JSON.parse(buildApiModel(metadata, { [operation]: { http } }))), operation);
  t.is(actionOf({ signingName: 's3' }, 'GetBucketCors'), 's3:GetBucketCORS');
  t.is(actionOf({ signingName: 's3' }, 'DeleteBucketEncryption'), 's3:PutEncryptionConfiguration');
  t.is(actionOf({ signingName: 's3' }, 'ListDirectoryBuckets'), 's3express:ListAllMyDirectoryBuckets');
  t.is(actionOf({ endpointPrefix: 'monitoring' }, 'PutMetricAlarm'), 'cloudwatch:PutMetricAlarm');
  t.is(actionOf({ signingName: 'apigateway' }, 'UpdateStage', { method: 'PATCH' }), 'apigateway:PATCH');
  t.is(actionOf({ signingName: 'sqs' }, 'PolishQueue'), undefined);
  t.is(actionOf({ signingName: 'widgets' }, 'GetWidget'), undefined);
});

test("states come from the reply's enum, and are synced only where generator.yaml says so", (t) => {
  const kind = widget({
    status: { state: text, lampState: text },
    config: { synced: { when: [{ path: 'Status.State', in: ['READY'] }] } },
    operations: {
      ListWidgets: {
        output: {
          Widgets: {
            type: 'list',
            member: structure({ State: { ...text, enum: ['READY', 'CREATING', 'CREATE_FAILED', 'PARKED'] } }),
          },
        },
      },
    },
  });
  t.deepEqual(
    extractStates(kind, ['ListWidgets']).map(({ path, state, synced, label }) => [path, state, synced, label]),
    [
      ['status.state', 'READY', true, 'steady'],
      ['status.state', 'CREATING', false, 'passing'],
      ['status.state', 'CREATE_FAILED', false, 'bad'],
      ['status.state', 'PARKED', false, undefined],
    ],
  );
});

test("with no enum, states come from the hooks' constants", (t) => {
  const kind = widget({
    status: { widgetStatus: text },
    go: '\nconst (\n\tStatusUp   = "available"\n\tStatusFull = "storage-full"\n\tOther      = "other"\n)\n',
  });
  t.deepEqual(
    extractStates(kind, []).map(({ state }) => state),
    ['available', 'storage-full'],
  );
});

test('a state that may be wanted, or may wait for a person, gets no label', (t) => {
  for (const state of ['stopped', 'Disabled', 'DELETED', 'PendingDeletion', 'pending-acceptance', 'failing-over'])
    t.is(labelState(state), undefined, state);
});

test('fields are traced through renames and `from`, and keep limits only where the value is sent as it is', (t) => {
  const short = { ...text, max: 5 };
  const kind = widget({
    spec: {
      name: text,
      lanes: list(object({ width: { type: 'integer' } })),
      token: text,
      colour: text,
      mode: text,
      note: text,
      own: text,
      password: object({ key: text }),
    },
    config: {
      renames: { operations: { CreateWidget: { input_fields: { WidgetName: 'Name' } } } },
      fields: {
        Colour: { from: { operation: 'PaintWidget', path: 'Paint.Colour' } },
        Mode: { from: { operation: 'PaintWidget', path: 'Mode' } },
        Note: { is_attribute: true },
      },
    },
    operations: {
      CreateWidget: {
        input: {
          WidgetName: { ...text, min: 1, max: 9, pattern: '[a-z]+' },
          Lanes: { type: 'list', max: 2, member: structure({ Width: { type: 'long', min: 1 } }) },
          Token: short,
          Password: short,
          Attributes: { type: 'map' },
        },
      },
      PaintWidget: { input: { Paint: structure({ Colour: { ...text, enum: ['RED'] } }), Mode: short } },
    },
    go:
      method('sdkCreate', 'input.Token = hashed(desired)\n\trm.sdkapi.CreateWidget(ctx, input)') +
      method('paint', 'paint.Colour = svcsdktypes.Colour(*r.ko.Spec.Colour)\n\tin.Mode = translate(r.ko.Spec.Mode)'),
  });
  t.deepEqual(
    traceParameters(kind).map(({ path, operation, parameter, limits }) => [path, `${operation} ${parameter}`, limits]),
    [
      ['spec.name', 'CreateWidget WidgetName', { max: 9, pattern: '^(?:[a-z]+)$' }],
      ['spec.lanes', 'CreateWidget Lanes', { max: 2 }],
      ['spec.lanes[]', 'CreateWidget Lanes[]', {}],
      ['spec.lanes[].width', 'CreateWidget Lanes[].Width', { min: 1 }],
      ['spec.token', 'CreateWidget Token', {}],
      ['spec.colour', 'PaintWidget Paint.Colour', { enum: ['RED'] }],
      ['spec.mode', 'PaintWidget Mode', {}],
      ['spec.note', 'CreateWidget Attributes.Note', {}],
      ['spec.password', 'CreateWidget Password', {}],
    ],
  );
});

test('a pattern is kept only if RE2 reads it as Java does', (t) => {
  t.is(searchPattern(String.raw`[\u0020-\u007E]+`), String.raw`^(?:[\x{0020}-\x{007E}]+)$`);
  t.is(searchPattern(String.raw`\S`), String.raw`\S`);
  t.is(searchPattern('^arn:.*'), '^arn:.*');
  for (const pattern of ['^(?!aws:).+', '[a-z&&[^x]]+', String.raw`[\uD800\uDC00-\uDBFF\uDFFF]*`, 'a{1,2048}', '.*'])
    t.is(searchPattern(pattern), undefined, pattern);
});

test('a recommended policy is expanded where it is a plain list of actions', (t) => {
  const allow = (Action, more) => ({ Effect: 'Allow', Action, Resource: '*', ...more });
  const managed = (...Statement) => JSON.stringify({ document: { Statement } });
  const policies = extractRecommendedPolicies(
    fakeFiles({
      'config/iam/recommended-inline-policy': JSON.stringify({
        Statement: [allow(['w:*']), allow('iam:PassRole', { Condition: {} })],
      }),
      'config/iam/recommended-policy-arn':
        'arn:aws:iam::aws:policy/Full\narn:aws:iam::aws:policy/Most\narn:aws:iam::aws:policy/Gone\n',
    }),
    fakeFiles({
      'aws/managedpolicies/Full.json': managed(allow('w:Get')),
      'aws/managedpolicies/Most.json': managed(allow('*'), { Effect: 'Deny', Action: 'w:Get' }),
    }),
  );
  t.deepEqual(policies, [
    { name: 'inline', actions: ['w:*'], limitedActions: ['iam:PassRole'] },
    { name: 'arn:aws:iam::aws:policy/Full', actions: ['w:Get'], limitedActions: [] },
    { name: 'arn:aws:iam::aws:policy/Most' },
    { name: 'arn:aws:iam::aws:policy/Gone' },
  ]);
});

test('the tables give each fact the releases in which it held', (t) => {
  const reading = (...names) =>
    widgetRelease({ go: method('sdkFind', names.map((name) => `rm.sdkapi.${name}(ctx)`).join('\n\t')) });
  const releases = [
    { version: '1.0.0', files: reading('ListQueues') },
    { version: '1.1.0', files: reading('GetQueueUrl', 'Unlisted') },
  ];
  const tables = tablesOfKinds({ service: 'widgets', releases, filesOf: ({ files }) => files, models: widgetModels() });
  t.deepEqual(Object.keys(tables), ['kinds', 'operations']);
  t.deepEqual(tables.operations.split('\n').slice(1, -1), [
    'Widget\tread\tGetQueueUrl\tsqs:GetQueueUrl\t1.1.0..',
    'Widget\tread\tListQueues\tsqs:ListQueues\t1.0.0..1.0.0',
    'Widget\tread\tUnlisted\t\t1.1.0..',
  ]);
});
