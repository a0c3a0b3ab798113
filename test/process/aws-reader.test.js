// How AWS is reached, with the real SDK against the stand-in.
import { chmodSync, readFileSync } from 'node:fs';
import { createServer as createPlainServer } from 'node:http';
import { createServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import test from 'ava';
import { SdkReader } from '../../src/io/aws/reader.ts';
import { SECRET_KEY, awsError, awsStandIn, denied, hang, paged } from '../support/aws-stand-in.js';
import { file, writeFiles } from '../support/builders.js';
import { createAuthority } from '../support/certificates.js';
import { withProcessState } from '../support/in-process.js';
import { listen, tunnellingProxy } from '../support/loopback.js';
import { matches } from '../support/matches.js';
import { cleanEnv } from '../support/run.js';

const WHO = ['sts:GetCallerIdentity', {}];
const ROLE = ['iam:GetRole', { RoleName: 'ack' }];
const CLUSTERS = ['eks:ListClusters', {}];
const NO_KEYS = { AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined };

/** Makes the reads at once, with one reader. Each gives its pages, or the cause and the message of its error. */
function read(env, reads, { signal = new AbortController().signal, ...options } = {}) {
  return withProcessState({ env: cleanEnv({ AWS_EC2_METADATA_DISABLED: 'true', ...env }) }, () => {
    const reader = new SdkReader(options);
    const readOne = async ([operation, input, region]) => {
      const pages = [];
      for await (const page of reader.pages(operation, input, region, signal)) pages.push(page);
      return pages;
    };
    return Promise.all(reads.map((each) => readOne(each).catch(({ cause, message }) => `${cause}: ${message}`)));
  });
}

const keys = (id) => `aws_access_key_id = ${id}\naws_secret_access_key = ${SECRET_KEY}\n`;
const config = (lines) => ({ AWS_CONFIG_FILE: file(lines, 'config') });

function program(body) {
  const path = file(`#!/bin/sh\n${body}\n`, 'credentials');
  chmodSync(path, 0o755);
  return path;
}

test('keys are chosen as the AWS CLI chooses them: --aws-profile, the environment, then AWS_PROFILE', async (t) => {
  const aws = await awsStandIn(t);
  const env = { ...aws.env, ...config(`[profile a]\n${keys('A')}[profile b]\n${keys('B')}[default]\n${keys('D')}`) };
  await read({ ...env, AWS_PROFILE: 'b' }, [WHO], { profile: 'a' });
  await read({ ...env, AWS_PROFILE: 'b' }, [WHO]);
  await read({ ...env, AWS_PROFILE: 'b', ...NO_KEYS }, [WHO]);
  await read({ ...env, ...NO_KEYS }, [WHO]);
  t.deepEqual(
    aws.calls.map(({ accessKey }) => accessKey),
    ['A', aws.env.AWS_ACCESS_KEY_ID, 'B', 'D'],
  );
});

test('with a mistyped profile or no credentials, nothing is sent', async (t) => {
  const aws = await awsStandIn(t);
  const env = { ...aws.env, ...config(`[profile production]\n${keys('A')}`) };
  t.deepEqual(await read(env, [WHO], { profile: 'prodution' }), [
    'unauthenticated: there is no profile "prodution". Did you mean production?',
  ]);
  t.deepEqual(await read({ ...env, ...NO_KEYS }, [WHO]), ['unauthenticated: no credentials were found']);
  t.deepEqual(aws.calls, []);
});

test('a credential_process runs once for all services and regions', async (t) => {
  const aws = await awsStandIn(t, { 'iam:GetRole': {}, 'eks:ListClusters': {} });
  const runs = file('', 'runs');
  const answer = JSON.stringify({ Version: 1, AccessKeyId: 'P', SecretAccessKey: SECRET_KEY });
  const profile = config(`[profile p]\ncredential_process = ${program(`echo ran >>${runs}; echo '${answer}'`)}\n`);
  await read({ ...aws.env, ...profile }, [WHO, ROLE, CLUSTERS, [...CLUSTERS, 'eu-west-1']], { profile: 'p' });
  t.deepEqual(
    aws.calls.map(({ accessKey }) => accessKey),
    ['P', 'P', 'P', 'P'],
  );
  t.is(readFileSync(runs, 'utf8'), 'ran\n');
});

test('a profile that fails is named, shows no secret, and is not replaced by other credentials', async (t) => {
  const aws = await awsStandIn(t);
  const failure = async (lines, options) =>
    (await read({ ...aws.env, ...config(`[profile p]\n${lines}\n`) }, [WHO], { profile: 'p', ...options }))[0];
  t.is(
    await failure(`credential_process = ${program('echo hunter2 >&2; exit 1')} --password hunter2`),
    'unauthenticated: the credential_process of profile p failed',
  );
  t.is(
    await failure(`credential_process = ${program('exec sleep 2')}`, { timeoutMs: 100 }),
    'unreachable: no credentials came in 0.1 s',
  );
  t.is(
    await failure(
      `role_arn = arn:aws:iam::111122223333:role/r\nsource_profile = s\nmfa_serial = m\n[profile s]\n${keys('S')}`,
    ),
    'unauthenticated: profile p needs an MFA code. See: aws configure export-credentials',
  );
  t.deepEqual(aws.calls, []);
});

test('an SSO profile uses its cached session, and says how to renew one that has ended', async (t) => {
  const aws = await awsStandIn(t);
  const roleCredentials = {
    accessKeyId: 'SSO',
    secretAccessKey: SECRET_KEY,
    sessionToken: 't',
    expiration: Date.now() + 3e6,
  };
  const asked = [];
  const portal = createPlainServer((request, response) => {
    asked.push(request.url);
    response.end(JSON.stringify({ roleCredentials }));
  });
  const AWS_ENDPOINT_URL_SSO = `http://${await listen(t, portal)}`;
  const withSession = (expiresAt, env = { ...aws.env, AWS_ENDPOINT_URL_SSO }, more = '') => {
    const HOME = writeFiles({
      '.aws/config': `[profile p]\nsso_session = work\nsso_account_id = 111122223333\nsso_role_name = Reader\n${more}
[sso-session work]\nsso_region = eu-west-1\nsso_start_url = https://sso.test/start\n`,
      // The file is named after the SHA-1 of the session's name.
      '.aws/sso/cache/e274eeff768c6396088ec6eb091f4bf4d47ab1e0.json': JSON.stringify({
        accessToken: 'token',
        expiresAt,
      }),
    });
    return read({ ...env, HOME }, [WHO], { profile: 'p' });
  };
  t.deepEqual(await withSession(new Date(0)), [
    'unauthenticated: the SSO session has ended. Run: aws sso login --profile p',
  ]);
  await withSession(new Date(Date.now() + 3e6));
  t.deepEqual(
    aws.calls.map(({ accessKey }) => accessKey),
    ['SSO'],
  );
  t.deepEqual(asked, ['/federation/credentials?account_id=111122223333&role_name=Reader']);

  const other = await awsStandIn(t);
  const withOwn = (lines) =>
    withSession(
      new Date(Date.now() + 3e6),
      { AWS_ENDPOINT_URL_STS: aws.url },
      `${lines}\n[default]\nendpoint_url = ${other.url}`,
    );
  await withOwn(`endpoint_url = ${AWS_ENDPOINT_URL_SSO}`);
  t.deepEqual([asked.length, aws.calls.length], [2, 2]);
  const perService = `services = own\n[services own]\nsso =\n  endpoint_url = ${AWS_ENDPOINT_URL_SSO}`;
  t.deepEqual(await withOwn(`endpoint_url = ${aws.url}\n${perService}`), [
    'failed: profile p signs in at an endpoint for one service only; set AWS_PROFILE=p',
  ]);
  t.deepEqual(other.calls, []);
});

test("a profile's own role, endpoint and region are used, however it is named", async (t) => {
  const Credentials = {
    AccessKeyId: 'ROLE',
    SecretAccessKey: SECRET_KEY,
    SessionToken: 't',
    Expiration: new Date(Date.now() + 3e6),
  };
  const [aws, other] = [await awsStandIn(t, { 'sts:AssumeRole': { Credentials } }), await awsStandIn(t)];
  const profiles = config(`[default]\nendpoint_url = ${other.url}\n${keys('D')}[profile q]\nendpoint_url = ${other.url}
[profile p]\nrole_arn = arn:aws:iam::111122223333:role/r\nsource_profile = default\nregion = eu-north-1\nendpoint_url = ${aws.url}\n`);
  for (const [env, profile] of [
    [{ AWS_PROFILE: 'p', AWS_DEFAULT_PROFILE: 'q' }],
    [{ AWS_DEFAULT_PROFILE: 'p' }],
    [{}, 'p'],
    [{ AWS_PROFILE: 'q' }, 'p'],
  ]) {
    await read({ ...profiles, ...env }, [WHO], { profile });
    matches(t, aws.calls.splice(0), [
      { action: 'sts:AssumeRole', accessKey: 'D', region: 'eu-north-1' },
      { action: 'sts:GetCallerIdentity', accessKey: 'ROLE', region: 'eu-north-1' },
    ]);
  }
  t.deepEqual(other.calls, []);
});

test("one profile's keys are not sent to another's endpoint, and the environment's endpoints come first", async (t) => {
  const [aws, iam, other] = [await awsStandIn(t), await awsStandIn(t), await awsStandIn(t)];
  const profiles = config(`[default]\nendpoint_url = ${other.url}\n[services own]\niam =\n  endpoint_url = ${iam.url}
[profile p]\nendpoint_url = ${aws.url}\nservices = own\n${keys('P')}`);
  const sent = async (env) => {
    await read({ ...profiles, ...env }, [WHO, ROLE], { profile: 'p' });
    return [aws, iam, other].map(({ calls }) => calls.splice(0).map(({ action }) => action));
  };
  t.deepEqual(await sent({}), [[WHO[0]], [ROLE[0]], []]);
  t.deepEqual(await sent({ AWS_ENDPOINT_URL: iam.url, AWS_ENDPOINT_URL_IAM: aws.url }), [[ROLE[0]], [WHO[0]], []]);
});

test("a profile's web identity token goes to that profile's endpoint", async (t) => {
  const bodies = [];
  const server = createPlainServer(async (request, response) => {
    bodies.push(await text(request));
    response.writeHead(403).end();
  });
  const [address, other] = [await listen(t, server), await awsStandIn(t)];
  const profiles = config(`[default]\nendpoint_url = ${other.url}\n[profile p]\nendpoint_url = http://${address}
role_arn = arn:aws:iam::111122223333:role/r\nweb_identity_token_file = ${file('invented', 'token')}\n`);
  await read(profiles, [WHO], { profile: 'p' });
  t.regex(bodies.join(), /WebIdentityToken=invented/);
});

test("AWS_DEFAULT_PROFILE, naming a profile that has no keys, does not get the default profile's", async (t) => {
  const aws = await awsStandIn(t);
  const profiles = config(`[default]\n${keys('D')}[profile p]\noutput = json\n`);
  t.deepEqual(await read({ ...aws.env, ...NO_KEYS, ...profiles, AWS_DEFAULT_PROFILE: 'p' }, [WHO]), [
    'unauthenticated: no credentials were found',
  ]);
});

test("a mistyped or failing profile is not replaced by the container's role", async (t) => {
  const aws = await awsStandIn(t);
  const role = { AccessKeyId: 'POD', SecretAccessKey: SECRET_KEY, Token: 't', Expiration: new Date(Date.now() + 3e6) };
  const address = await listen(
    t,
    createPlainServer((_, response) => response.end(JSON.stringify(role))),
  );
  const env = { ...aws.env, ...NO_KEYS, AWS_CONTAINER_CREDENTIALS_FULL_URI: `http://${address}` };
  const failing = config('[default]\ncredential_process = exit 1\n[profile p]\ncredential_process = exit 1\n');
  for (const AWS_PROFILE of [undefined, 'p', 'q'])
    t.regex((await read({ ...env, ...failing, AWS_PROFILE }, [WHO]))[0], /^unauthenticated: .*profile/);
  await read(env, [WHO]);
  t.deepEqual(
    aws.calls.map(({ accessKey }) => accessKey),
    ['POD'],
  );
});

test('credentials that are about to expire are fetched again', async (t) => {
  const aws = await awsStandIn(t, { 'eks:ListClusters': paged({}, {}) });
  const answer = `{"Version":1,"AccessKeyId":"P$$","SecretAccessKey":"s","Expiration":"${new Date(Date.now() + 50_000).toISOString()}"}`;
  const profile = config(`[profile p]\ncredential_process = ${program(`cat <<END\n${answer}\nEND`)}\n`);
  await read({ ...aws.env, ...profile }, [CLUSTERS], { profile: 'p' });
  t.is(new Set(aws.calls.map(({ accessKey }) => accessKey)).size, 2);
});

test("IAM and STS are asked in the user's region, unless the controller's is in another partition", async (t) => {
  const aws = await awsStandIn(t);
  const cases = [
    ['us-west-2', 'eu-west-1', 'us-west-2'],
    ['us-west-2', 'cn-north-1', 'cn-north-1'],
    ['us-west-2', 'us-gov-west-1', 'us-gov-west-1'],
    ['cn-north-1', undefined, 'cn-north-1'],
    [undefined, 'eu-west-1', 'eu-west-1'],
    [undefined, '$(REGION)', 'us-east-1'],
    [undefined, undefined, 'us-east-1'],
  ];
  for (const [own, controller] of cases) await read({ ...aws.env, AWS_REGION: own }, [[...WHO, controller]]);
  t.deepEqual(
    aws.calls.map(({ region }) => region),
    cases.map((each) => each[2]),
  );
});

test('no region is guessed for a regional service', async (t) => {
  const aws = await awsStandIn(t, { 'eks:ListClusters': {} });
  const env = { ...aws.env, AWS_REGION: undefined };
  t.deepEqual(await read(env, [CLUSTERS]), ['failed: eks:ListClusters needs a region; set AWS_REGION']);
  await read({ ...env, AWS_DEFAULT_REGION: 'sa-east-1' }, [CLUSTERS]);
  t.deepEqual(
    aws.calls.map(({ region }) => region),
    ['sa-east-1'],
  );
});

test('HTTPS_PROXY and AWS_CA_BUNDLE are honoured', async (t) => {
  const authority = await createAuthority();
  const pems = await authority.issue('CN=aws');
  const aws = await awsStandIn(t, {}, { create: (handler) => createServer(pems, handler) });
  t.regex((await read(aws.env, [WHO]))[0], /^unreachable: .*set AWS_CA_BUNDLE$/);
  t.regex(
    (await read({ ...aws.env, AWS_CA_BUNDLE: '/missing.pem' }, [WHO]))[0],
    /^failed: the CA bundle: .*missing\.pem/,
  );
  const { address, tunnels } = await tunnellingProxy(t, aws.url);
  const env = {
    AWS_CA_BUNDLE: file(authority.cert),
    HTTPS_PROXY: address,
    AWS_ENDPOINT_URL: 'https://api.cluster.test',
  };
  t.like((await read({ ...aws.env, ...env }, [WHO]))[0], [{ Account: '111122223333' }]);
  t.deepEqual(tunnels, [['api.cluster.test:443', undefined]]);
});

test("errors are told apart by AWS's codes, and its messages are left out", async (t) => {
  const aws = await awsStandIn(t);
  const failure = async (call, handler) => {
    aws.handlers[call[0]] = handler;
    return (await read({ ...aws.env, AWS_MAX_ATTEMPTS: '1' }, [call]))[0];
  };
  const cases = [
    [ROLE, awsError('NoSuchEntity'), 'absent: iam:GetRole: NoSuchEntityException'],
    [CLUSTERS, awsError('ResourceNotFoundException'), 'absent: eks:ListClusters: ResourceNotFoundException'],
    [ROLE, denied, 'forbidden: forbidden: needs iam:GetRole'],
    [['tag:GetResources', {}], denied, 'forbidden: forbidden: needs tag:GetResources'],
    [WHO, awsError('ExpiredToken'), 'unauthenticated: your credentials have expired'],
    [CLUSTERS, awsError('ExpiredTokenException'), 'unauthenticated: your credentials have expired'],
    [
      CLUSTERS,
      awsError('InvalidSignatureException', 'x-amz-security-token:hunter2', 403),
      'unauthenticated: your credentials were not accepted (InvalidSignatureException)',
    ],
    [
      ['tag:GetResources', {}],
      awsError('PaginationTokenExpiredException'),
      'failed: tag:GetResources: PaginationTokenExpiredException',
    ],
    [ROLE, awsError('Throttling'), 'failed: iam:GetRole: Throttling'],
  ];
  for (const [call, handler, expected] of cases) t.is(await failure(call, handler), expected);
});

test("a proxy's error page does not show that anything is absent", async (t) => {
  const { env } = await awsStandIn(t);
  for (const body of ['', '<html>Not Found</html>', 'Not Found']) {
    const address = await listen(
      t,
      createPlainServer((_, response) => response.writeHead(404).end(body)),
    );
    for (const failure of await read({ ...env, AWS_ENDPOINT_URL: `http://${address}` }, [ROLE, CLUSTERS]))
      t.regex(failure, /^failed: \w+:\w+: (?:NotFound|an unusable answer \(HTTP 404\))$/);
  }
});

test('a throttled request is retried, and only four are sent at once', async (t) => {
  let [seen, open, most] = [0, 0, 0];
  const aws = await awsStandIn(t, {
    async 'iam:GetRole'() {
      if (seen++ === 0) return awsError('Throttling');
      most = Math.max(most, ++open);
      await sleep(30);
      open--;
      return { Role: { RoleName: 'ack' } };
    },
  });
  const answers = await read(aws.env, Array(20).fill(ROLE));
  t.deepEqual(
    answers.map(([page]) => page.Role.RoleName),
    Array(20).fill('ack'),
  );
  t.is(seen, 21);
  t.true(most > 1 && most <= 4, String(most));
});

test('a service that hangs costs one timeout, and the others still answer', async (t) => {
  const aws = await awsStandIn(t, { 'iam:GetRole': hang });
  const [who, ...roles] = await read(aws.env, [WHO, ...Array(40).fill(ROLE)], { timeoutMs: 1500 });
  t.like(who, [{ Account: '111122223333' }]);
  t.deepEqual(roles, Array(40).fill('unreachable: iam:GetRole: no answer for 1.5 s'));
  t.is(aws.calls.length, 1 + 4);
});

test('an answer that never ends times out', async (t) => {
  const { env } = await awsStandIn(t);
  const address = await listen(
    t,
    createPlainServer((_, response) => response.write('<')),
  );
  t.deepEqual(await read({ ...env, AWS_ENDPOINT_URL: `http://${address}` }, [WHO], { timeoutMs: 1000 }), [
    'unreachable: sts:GetCallerIdentity: no answer for 1 s',
  ]);
});

test('an interruption ends a read at once', async (t) => {
  const interruption = new AbortController();
  const aws = await awsStandIn(t, {
    'iam:GetRole': () => hang(interruption.abort(new Error('stop', { cause: 'user' }))),
  });
  t.deepEqual(await read(aws.env, [ROLE], { signal: interruption.signal, timeoutMs: 600_000 }), ['user: stop']);
  t.is(aws.calls.length, 1);
});

test('every page is read, past an empty one, but paging that never ends fails', async (t) => {
  const aws = await awsStandIn(t, {
    'eks:ListClusters': paged({ clusters: ['a'] }, { clusters: [] }, { clusters: ['b'] }),
  });
  t.deepEqual(
    (await read(aws.env, [CLUSTERS]))[0].flatMap(({ clusters }) => clusters),
    ['a', 'b'],
  );
  aws.handlers['eks:ListClusters'] = { nextToken: 'a+b/c= d' };
  t.deepEqual(await read(aws.env, [CLUSTERS]), ['failed: eks:ListClusters gave the same page twice']);
  t.is(aws.calls.at(-1).input.nextToken, 'a+b/c= d');
  aws.handlers['eks:ListClusters'] = () => ({ nextToken: String(aws.calls.length) });
  t.deepEqual(await read(aws.env, [CLUSTERS]), ['failed: eks:ListClusters has over 1000 pages']);
});
