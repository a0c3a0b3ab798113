import { controllerSubject } from '../../domain/ack/names.ts';
import { isUnhealthy, type CapabilityHealth } from '../../domain/aws/capability.ts';
import { defineCheck } from '../../model/check.ts';
import { defineCode, type Code } from '../../model/code.ts';
import type { Finding } from '../../model/finding.ts';
import { quoteLines } from '../shared/quote.ts';

export type CapabilityUnhealthyDetails = CapabilityHealth;

export const capabilityUnhealthy: Code<CapabilityUnhealthyDetails, 'capability-unhealthy'> = defineCode({
  code: 'capability-unhealthy',
  traits: {
    wait: 'fail-after-grace-unless-synced',
    status: 'outage',
    check: 'skip',
    role: 'outage',
    threatensData: false,
  },
  manual: {
    title: 'An EKS Capability is not healthy',
    severity: 'error',
    meaning: 'With `--aws`: EKS reports that the ACK Capability has failed, is being deleted or has health issues.',
    whatToDo: 'Fix the issue that EKS names. Do not install a second controller.',
  },
  short: () => 'EKS Capability unhealthy',
  describe: ({ details: { name, status, issues } }) => ({
    state: 'unhealthy',
    summary: `The EKS Capability ${name} is ${status}${issues.length > 0 ? ', with health issues' : ''}, so the objects' status may be out of date.`,
    evidence: issues.flatMap(({ code, message }) =>
      quoteLines({ message: [code, message].filter(Boolean).join(': '), source: 'EKS' }),
    ),
  }),
  fixes: ({ details }) => [{ stage: 'aws', text: formatStep(details) }],
});

function formatStep({ status, issues }: CapabilityHealth): string {
  if (status.startsWith('DELET'))
    return 'Once it is gone, nothing acts on the objects. Keep the CRDs, and create a Capability or install the controllers.';
  if (issues.length === 0) return "EKS gives no reason. Check the Capability's role, and then ask AWS Support.";
  const isDenied = issues.some(({ code }) => code === 'AccessDenied');
  return `${isDenied ? "Check the trust policy and the access entry of the Capability's role" : 'Fix what EKS reports'}. Once it recovers, it acts on AWS, pending deletions included.`;
}

const toFindings = (capability: CapabilityHealth | undefined): Finding[] =>
  capability && isUnhealthy(capability) ? [capabilityUnhealthy.finding('error', controllerSubject(), capability)] : [];

export const capabilityBehindCrds = defineCheck({
  topic: 'crds',
  needs: ['crds'],
  emits: [capabilityUnhealthy],
  run: ({ crds }) => toFindings(crds.absent[0]?.presence.capability),
});

export const capabilityBehindObjects = defineCheck({
  topic: 'resources',
  needs: ['resources'],
  emits: [capabilityUnhealthy],
  run: ({ resources }) => toFindings(resources.find(({ failingCapability }) => failingCapability)?.failingCapability),
});
