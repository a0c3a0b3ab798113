// The controller releases in ACK_DOCTOR_TEST_CONTROLLERS: an executable SERVICE-VERSION beside its chart, SERVICE-VERSION.chart.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { rcompare, satisfies } from 'semver';

const FOLDER = process.env.ACK_DOCTOR_TEST_CONTROLLERS;

/** Newest first. */
export const RELEASES = (FOLDER ? readdirSync(FOLDER) : [])
  .flatMap((name) => {
    const [, service, version] = /^([a-z0-9]+)-(\d+\.\d+\.\d+)$/.exec(name) ?? [];
    if (!service) return [];
    const [executable, chart] = [resolve(FOLDER, name), resolve(FOLDER, `${name}.chart`)];
    if (!existsSync(chart)) throw new Error(`${executable} has no chart beside it; see docs/live-tests.md`);
    const values = readFileSync(resolve(chart, 'values.yaml'), 'utf8');
    return { name, service, version, executable, chart, values };
  })
  .sort((a, b) => rcompare(a.version, b.version));

/** The newest release of a service within a range. */
export function release(service, range = '*') {
  return RELEASES.find((found) => found.service === service && satisfies(found.version, range));
}

/** The releases that the scenarios for today's controllers accept: those on ACK runtime 0.59.1 or later. */
export const current = {
  dynamodb: release('dynamodb', '>=1.9.0'),
  ec2: release('ec2', '>=1.15.0'),
  ecr: release('ecr', '>=1.6.0'),
  eks: release('eks', '>=1.15.0'),
  iam: release('iam', '>=1.7.0'),
  kms: release('kms', '>=1.3.0'),
  rds: release('rds', '>=1.9.0'),
  route53: release('route53', '>=1.4.0'),
  s3: release('s3', '>=1.6.0'),
  secretsmanager: release('secretsmanager', '>=1.3.0'),
  sns: release('sns', '>=1.5.0'),
  sqs: release('sqs', '>=1.5.0'),
};

/** Declares a serial test, which is skipped unless all these releases are there. */
export function needing(test, ...releases) {
  return releases.every(Boolean) ? test.serial : test.serial.skip;
}
