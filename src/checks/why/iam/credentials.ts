import { unique } from '../../../collections.ts';
import { accountNameOf } from '../../../facts/workloads.ts';
import { finding, type Finding } from '../../../report/finding.ts';
import { evidenceOf, merged, pairsOf, subjectOf, type Fault, type Several } from './sightings.ts';

export function credentialsFindings(faults: readonly Fault[]): Finding[] {
  return merged(faults, faultKey).map(credentialsFinding);
}

function faultKey({ cause, identity, mapping }: Fault): string {
  return [cause, identity?.account, mapping?.configMap, mapping?.key].join('\0');
}

function credentialsFinding(same: Several<Fault>): Finding {
  const [first] = same;
  const { cause, denial, identity, mapping } = first;
  const deployments = unique(same.flatMap(({ complaint }) => complaint.controller?.workload?.deployment ?? []));
  const details = {
    cause,
    ...(denial && { principal: denial.principal, role: identity?.name, denials: pairsOf(same) }),
    ...(mapping && { mapping }),
    controllers: deployments.map((deployment) => ({
      namespace: deployment.metadata.namespace,
      deployment: deployment.metadata.name,
      serviceAccount: accountNameOf(deployment),
    })),
    ...evidenceOf(same),
  };
  return finding('aws-credentials', 'error', subjectOf(first), details, { key: faultKey(first) });
}
