import test from 'ava';
import { Path } from '../../src/domain/crd/path.ts';
import { kindOfName } from '../../src/domain/secrets/names.ts';
import { maskShapes } from '../../src/domain/secrets/shapes.ts';
import { maskReport } from '../../src/output/mask/report.ts';
import { deltaLine, denial, managed, terminal } from '../support/ack-objects.js';
import { ackChart, applied, crd, file, manifestFile, object, resource, string } from '../support/builders.js';
import { unwrapped } from '../support/doctor.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const MASK = '<masked>';
const subject = { kind: 'Crate', namespace: 'default', name: 'a' };
const anything = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };

/** Masks a finding of a code that no check has. */
function maskFinding(words) {
  const entry = { id: 'x', code: 'new-code', subject, details: {}, summary: '', fix: [], ...words };
  return maskReport({ entries: [entry], notChecked: [], plan: [], prevention: [] }).entries[0];
}

const maskSpec = (value) => maskFinding({ details: { path: Path.of('spec'), value } }).details.value;

test('a secret name is known in any case and with a slip', (t) => {
  const secret = 'masterUserPasword MASTERUSERPASSWORD db_passwrod authTokne x-api-key UserData usrData clientSecert';
  for (const name of secret.split(' ')) t.is(kindOfName(name), 'secret', name);
  for (const name of ['enviroment', 'Varaibles', 'customHeaders', 'envVars']) t.is(kindOfName(name), 'settings', name);
  for (const name of ['secretARN', 'secretARNs', 'tokenEndpoint', 'passwordRef']) t.is(kindOfName(name), 'label', name);
  for (const name of ['kmsKey', 'leader', 'httpTokens', 'bypass', 'metadata']) t.is(kindOfName(name), 'other', name);
});

test('values are masked by their path, and names stay', (t) => {
  for (const around of [
    (value) => ({ masterUserPassword: value }),
    (value) => ({ passwords: [value] }),
    (value) => ({ enviroment: { Variables: { name: value, other: value } } }),
    (value) => ({ whatever: { DB_HOST: value } }),
    (value) => ({ containers: [{ environment: [{ name: 'MODE', value }] }] }),
    (value) => ({ origins: [{ headerName: 'x-tenant', headerValue: value }] }),
    (value) => ({ options: [{ parameterName: 'admin_password', parameterValue: value }] }),
    (value) => ({ tags: [{ key: 'token', vaule: value }] }),
    (value) => ({ definition: JSON.stringify({ steps: [{ apiKey: value }] }) }),
    (value) => ({ flags: ['serve', '--db-password', value, '--verbose'] }),
    (value) => ({ flags: ['redis-server', '--requirepass', value] }),
    (value) => ({ containers: [{ comand: [value], entryPoint: [value] }] }),
    (value) => ({ logConfiguration: { logDriver: 'a', options: { URI: value } }, dockerLabels: { 'a.users': value } }),
    (value) => ({ metadata: { annotations: { original: value, 'services.k8s.aws/deletion-policy': 'retain' } } }),
    (value) => ({ name: '/shop/db', type: 'SecureString', value }),
    (value) => ({ template: { kind: 'Secret', data: { a: value } } }),
  ])
    t.deepEqual(maskSpec(around('swordfish')), around(MASK));
  t.deepEqual(maskSpec({ password: 20_241_231 }), { password: MASK });
});

test('what is no secret stays', (t) => {
  const spec = {
    masterUserPassword: { name: 'db-2024', namespace: 'shop', key: 'password1' },
    passwordRef: { from: { name: 'db-2024' } },
    manageMasterUserPassword: true,
    maxTokens: 4096,
    flags: ['login', '--password-file', '/run/db', '--no-password', '--verbose'],
    secretARN: 'arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbC123',
    secrets: [{ name: 'DB_PASSWORD', valueFrom: 'arn:aws:ssm:eu-west-1:111122223333:parameter/db' }],
    environment: { variables: { PORT: '8080', DEBUG: 'true', VPC: 'vpc-0123abcd', REGION: 'eu-west-1' } },
    allowHeaders: ['Authorization'],
    tags: { environment: 'production' },
    policy: '{"Action": "secretsmanager:GetSecretValue", "Condition": {"Null": {"aws:ResourceTag/token": "x"}}}',
  };
  t.deepEqual(maskSpec(spec), spec);
  const details = {
    secret: 'db-2024',
    credentials: 'irsa',
    missing: [{ resources: ['secrets'], resourceNames: ['db-password-1'], verbs: ['get'] }],
    changes: [{ path: Path.of('spec', 'password'), change: 'retyped', from: 'string', to: 'object' }],
  };
  t.deepEqual(maskFinding({ details }).details, details);
});

test('secrets are masked in text by their shape, or by the name beside them', (t) => {
  for (const [before, secret, after = ''] of [
    ['dial postgres://', 'app:p@ss', '@db/x failed'],
    ['dial https://', 'app:a/b', '@db/x'],
    ['app:', 'swordfish', '@tcp(db:3306)/x'],
    ['key ', `AKIA${'A2'.repeat(8)}`],
    ['key ', 'aB/9'.repeat(10), ' refused'],
    ['got ', '-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----', ' instead'],
    ['sent Bearer ', 'abc.def-123'],
    ['sent ', 'eyJhbGciOiJub25lIn0.eyJhIjoxfQ.c2ln'],
    ['host=db password=', 'swordfish', ' port=1'],
    ['{\\"apiKey\\":\\"', 'two words', '\\"}'],
    ['DB_PASSWORD: ', 'swordfish'],
    ['<user><password>', 'swordfish', '</password></user>'],
    ['db:\n  password: ', 'swordfish', '\n  port: 1'],
    ['https://events.pagerduty.com/integration/', '0a'.repeat(16), '/enqueue'],
    ['https://discord.com/api/webhooks/', '123/sword-fish'],
    ['run --password ', 'swordfish1'],
    ['[{"name":"DB_URL","value":"', 'swordfish', '"}]'],
    ["Value '", "it's", "' at 'masterUserPassword' failed"],
    ['spec.authToken: Invalid value: "', 'swordfish', '": too short'],
    ['too large. String measured: {"A":"', 'swordfish', '"}'],
  ])
    t.is(maskShapes(before + secret + after), before + MASK + after);
});

test('ordinary errors are left as they are', (t) => {
  for (const text of [
    denial('secretsmanager:GetSecretValue', 'arn:aws:secretsmanager:eu-west-1:111122223333:secret:db/main-AbC123'),
    'ExpiredToken: The security token included in the request is expired',
    'unable to get existing secret: shop/db-1',
    'secrets "db-1" is forbidden: User "system:serviceaccount:a:b" cannot get resource "secrets"',
    'oci://registry.example:5000/ack/chart@sha256:0123 and chart:1.2@sha256:0123',
    'spec.masterUserPassword: Invalid value: "string": must be of type object',
    'the registry wants a bearer token; pass --token or --password yourself',
  ])
    t.is(maskShapes(text), text);
});

test('a secret is found after a flood of any one piece', (t) => {
  const pieces = ['://', '://a:', 'a', 'a.', 'eyJ', 'eyJ-', "Value '", 'token="', 'token=', 'variables={', '\\', ' a:'];
  for (const piece of pieces)
    t.notRegex(maskShapes(`${piece.repeat(200_000 / piece.length)} "} https://a:swordfish@b`), /swordfish/, piece);
});

test('a value is masked in every part of its finding', (t) => {
  const [path, value] = [Path.of('spec', 'authToken'), 'swordfish-42'];
  const masked = maskFinding({
    details: { path, value, copy: value },
    summary: `It is ${value}.`,
    evidence: [{ items: [{ phrases: [{ value, path }] }] }, { lost: [{ path, value }] }],
    fix: [{ text: `Change ${value}.`, snippet: 'spec:\n  userData: swordfish\n' }],
  });
  t.notRegex(JSON.stringify(masked), /swordfish/);
  t.is(masked.summary, `It is ${MASK}.`);
});

test('a command is withheld if any part of it is secret', (t) => {
  const target = { resource: 'crates', name: 'a' };
  const patch = (...body) => ({ type: 'patch', target, patch: { type: 'json', body } });
  const add = { op: 'add', path: '/spec/items/0/value', value: 'x' };
  const fixWith = (action) => maskFinding({ fix: [{ text: 'Do it:', action }] }).fix[0];
  for (const action of [
    patch({ op: 'test', path: '/spec/items/0/password', value: 'x' }, add),
    patch({ op: 'test', path: '/spec/items/0/name', value: 'password' }, add),
    { type: 'annotate', target, key: 'example.com/token', value: 'x' },
    { type: 'new-action', address: 'https://a:b@c' },
  ]) {
    t.is(fixWith(action).action, undefined);
    t.regex(fixWith(action).text, /^Do it\. .*--show-secrets/);
  }
  t.deepEqual(fixWith(patch(add)).action, patch(add));
});

test('an error that repeats a secret of its object is masked, and other words are not', async (t) => {
  const variables = { LEVEL: 'error', HOOK: 'k7-long/path', TABLE: 'orders-2' };
  const spec = { password: 'sesame', userData: 'echo "a1"\nrun b2', environment: { variables }, table: 'orders-2' };
  const said = (...values) => `api error Bad: no ${values.join(' or ')} for orders-2`;
  const stuck = managed('a', spec, terminal(said('sesame', JSON.stringify(spec.userData), "'error'", variables.HOOK)));
  const args = ['why', 'crate/a', '--from', manifestFile(crd({ spec: anything }), stuck)];
  matches(t, (await examine(args)).findings, [
    {
      code: 'resource-terminal',
      evidence: [`AWS: "${said(MASK, `"${MASK}"`, `'${MASK}'`, MASK)}"`],
      details: { message: said(MASK, `"${MASK}"`, `'${MASK}'`, MASK) },
    },
  ]);
  t.regex((await examine([...args, '--show-secrets'])).text, /sesame/);
});

test('a command, an option, a URL and an annotation reach no report, whether dropped or quoted', async (t) => {
  const spec = {
    command: ['sh', '-c', 'mysql -u root -pSwordfish1 -h db'],
    options: { Cloud_Auth: 'elastic:Swordfish2', URI: '/receiver/Swordfish3' },
    endpoint: 'https://a.example/h?code=Swordfish4',
    hook: 'https://a.example/h/Swordfish5Swordfish5',
  };
  const annotations = { original: 'STRIPE: Swordfish6' };
  const values = [spec.command[2], '-pSwordfish1', ...Object.values(spec.options), spec.endpoint, spec.hook];
  const stuck = managed('a', spec, terminal(`no ${[...values, annotations.original].join(' or ')}`), { annotations });
  const quoted = await examine(['why', 'crate/a', '--from', manifestFile(crd({ spec: anything }), stuck)]);
  const written = manifestFile(resource('a', { ...spec, annotations }));
  const dropped = await examine(['diff', 'resource', '-f', written, '--chart', ackChart('1.0.0', [crd()])]);
  t.deepEqual([quoted.codes, [...new Set(dropped.codes)]], [['resource-terminal'], ['field-dropped']]);
  t.notRegex(quoted.stdout + quoted.text + dropped.stdout + dropped.text, /Swordfish/);
});

test('a long message is not cut inside a secret', async (t) => {
  const { codes, stdout } = await examine(['why', '--message', `${'word '.repeat(796)}https://a:swordfish12@b`]);
  t.deepEqual(codes, ['resource-error']);
  t.notRegex(stdout, /sword/);
});

test('dropped, refused and looping values are masked', async (t) => {
  const schema = crd({ fields: { password: object({ name: string }), environment: object({ variables: anything }) } });
  const written = resource('a', { password: 'swordfish', environment: { Variables: { A: 'swordfish' } } });
  const gate = await examine(['diff', 'resource', '-f', manifestFile(written), '--chart', ackChart('1.0.0', [schema])]);
  t.deepEqual(gate.codes.toSorted(), ['field-dropped', 'object-refused']);
  const lines = ['00', '06'].map((hour) =>
    deltaLine(['Endpoint'], 'https://a:swordfish@b', 'https://a:****@b', { ts: `2026-03-01T${hour}:00:00Z` }),
  );
  const loop = await examine(['why', '--logs', file(lines.join('\n'))]);
  matches(t, loop.findings, [{ code: 'update-loop', details: { desired: `https://${MASK}@b` } }]);
  t.notRegex(gate.stdout + gate.text + loop.stdout + loop.text, /swordfish/);
});

test('an unsafe upgrade is withheld whole when one of its patches is', async (t) => {
  const chartWith = (version, name) => ackChart(version, [crd({ fields: { [name]: string } })]);
  const stored = [resource('a', { endpoint_: 'https://a:swordfish@b' }), resource('b', { endpoint_: 'https://b' })];
  const dump = manifestFile(stored.map((each) => applied(each, each.spec)));
  const args = [
    'crds',
    '--from',
    dump,
    '--from',
    chartWith('1.0.0', 'endpoint_'),
    '--chart',
    chartWith('1.1.0', 'endpoint'),
  ];
  const changes = ({ plan, findings }) =>
    [
      plan.flatMap(({ commands }) => commands),
      findings.flatMap(({ fix }) => fix.map(({ command = '' }) => command)),
    ].map((commands) => commands.filter((command) => /--allow-unsafe|kubectl patch/.test(command)).length);
  const masked = await examine(args);
  t.deepEqual(changes(masked), [0, 0]);
  t.regex(unwrapped(masked.text), /withheld.*--show-secrets/);
  t.notRegex(masked.stdout, /swordfish/);
  t.is(masked.withCode('crd-upgrade-unsafe')[0].details.rewrites[0].patch.body, MASK);
  t.deepEqual(changes(await examine([...args, '--show-secrets'])), [3, 3]);
});
