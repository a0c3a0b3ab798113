// Errors and differences whose plain reading points at the wrong role, place or remedy.
import test from 'ava';
import { deltaLine, managed, recoverable, synced, terminal } from '../support/ack-objects.js';
import { deployment, file, manifestFile, resource } from '../support/builders.js';
import { examine } from '../support/engine.js';
import { matches } from '../support/matches.js';

const why = (objects, ...flags) => examine(['why', '-A', '--from', manifestFile(...objects), ...flags]);
const stepsOf = ({ plan }) => JSON.stringify(plan);
const refusal = (operation, error) => `operation error Service: ${operation}, api error ${error}`;

test("a denial of the role in the spec is not the controller's", async (t) => {
  const denied = (message) =>
    why([
      managed(
        'a',
        { name: 'flow', roleARN: 'arn:aws:iam::111122223333:role/flow' },
        recoverable(refusal('CreateStateMachine', `AccessDeniedException: ${message}`)),
        { service: 'sfn', kind: 'StateMachine' },
      ),
    ]);
  const passed = await denied('The state machine IAM Role is not authorized to access the Log Destination');
  matches(t, passed.findings, [{ code: 'common-error', details: { meaning: 'role-lacks-permission' } }]);
  t.regex(stepsOf(passed), /spec\.roleARN/);
  const own = await denied(
    'User: arn:aws:sts::111122223333:assumed-role/ack/1 is not authorized to perform: states:CreateStateMachine',
  );
  matches(t, own.findings, [{ code: 'iam-denied' }]);
});

test('a value that AWS cannot use gets the remedy of the rule that it breaks', async (t) => {
  const error = "InvalidViewerCertificate: The specified SSL certificate doesn't exist, or isn't valid.";
  const stepsFor = async (region) => {
    const viewerCertificate = { acmCertificateARN: `arn:aws:acm:${region}:111122223333:certificate/1` };
    const conditions = terminal(refusal('CreateDistribution', error));
    const options = { service: 'cloudfront', kind: 'Distribution' };
    return stepsOf(await why([managed('a', { distributionConfig: { viewerCertificate } }, conditions, options)]));
  };
  t.regex(await stepsFor('eu-west-1'), /Request the certificate in us-east-1/);
  t.regex(await stepsFor('us-east-1'), /Check that what \S+ names exists/);
});

test('values that read the same in the log may differ in an empty list of the spec', async (t) => {
  const logged = [{ name: 'top' }];
  const lines = [0, 1].map((minute) =>
    deltaLine(['Shelves'], logged, logged, { ts: `2026-03-01T10:0${minute}:00Z`, generation: 1 }),
  );
  const loopsIn = async (shelf) =>
    (await why([managed('a', { labels: [], shelves: [shelf] }, synced)], '--logs', file(lines.join('\n'), 'log')))
      .findings;
  matches(t, await loopsIn({ name: 'top', bins: [] }), [
    { code: 'update-loop', details: { path: 'spec.shelves[0].bins', pattern: 'empty-against-unset' } },
  ]);
  for (const shelf of [{ name: 'top' }, { name: 'top', bins: [], hooks: [] }])
    matches(t, await loopsIn(shelf), [
      { code: 'update-loop', details: { path: 'spec.shelves', pattern: 'identical' } },
    ]);
});

test("a resource that is gone may be given its parent's new id, unless an edit may have caused the create", async (t) => {
  const error = recoverable(
    refusal('CreateRoute', 'NotFoundException: Invalid API identifier specified 111122223333:old1234'),
  );
  const stepsAt = async (generation) => {
    const route = managed('a', { apiID: 'old1234', routeKey: 'GET /' }, error, {
      service: 'apigatewayv2',
      kind: 'Route',
      generation,
    });
    return stepsOf(await why([{ ...route, status: { ...route.status, routeID: 'r1' } }]));
  };
  t.regex(await stepsAt(1), /Check that what spec\.apiID names exists/);
  t.regex(await stepsAt(5), /spec\.apiID must stay as AWS has it|Put spec\.apiID back/);
});

test("an adoption that finds nothing names a key that an older release's lookup needs", async (t) => {
  const findingsFor = async (fields, spec) => {
    const annotations = {
      'services.k8s.aws/adoption-policy': 'adopt',
      'services.k8s.aws/adoption-fields': JSON.stringify(fields),
    };
    const status = { conditions: [recoverable('adopted resource not found')] };
    const route = resource('a', spec, { service: 'apigatewayv2', kind: 'Route', annotations, status });
    const { findings } = await why([deployment({ service: 'apigatewayv2', version: '1.1.0' }), route]);
    return findings.filter(({ code }) => code === 'adoption-invalid');
  };
  matches(t, await findingsFor({ routeID: 'r1' }, {}), [
    { details: { problem: 'keys-missing', missingKeys: ['apiID'] } },
  ]);
  matches(t, await findingsFor({ routeID: 'r1' }, { apiID: 'a1' }), [{ details: { problem: 'not-found' } }]);
  matches(t, await findingsFor({ routeID: 'r1', apiID: 'a1' }, {}), [{ details: { problem: 'not-found' } }]);
});
