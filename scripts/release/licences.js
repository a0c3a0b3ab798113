// Gathers the licence of every package that the bundle holds code or data from.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const ATLAS_NOTICE = section(
  'Facts about the releases of AWS Controllers for Kubernetes (Apache-2.0)',
  `Drawn from the repositories of https://github.com/aws-controllers-k8s.
Copyright Amazon.com, Inc. or its affiliates. The file LICENSE has the text of the same licence.

The limits of AWS's parameters are drawn from https://github.com/boto/botocore, under the same licence and copyright.
The actions of AWS's managed policies are drawn from https://github.com/iann0036/iam-dataset (MIT, (c) 2021 Ian Mckay).`,
);

export function thirdPartyLicences(packages) {
  return ['kubectl ack-doctor includes the following software.\n', ...packages.map(noticeOf), ATLAS_NOTICE].join('\n');
}

export function section(title, text) {
  return `${'='.repeat(80)}\n${title}\n\n${text.trim()}\n`;
}

function noticeOf({ folder, name, version, license, author }) {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file));
  const text = files.map(read).join('\n') || `By ${author?.name ?? author}. The package has no licence file.`;
  return section(`${name} ${version} (${license})`, text);
}
