import type { Complaint } from '../../../facts/complaint.ts';
import type { PolicyFile } from '../../../iam/policy.ts';
import type { Finding } from '../../../report/finding.ts';
import { credentialsFindings } from './credentials.ts';
import { deniedFindings } from './denied.ts';
import { sightingsIn, type Refusal } from './sightings.ts';

export function iamFindings(facts: { complaints: readonly Complaint[]; policy?: PolicyFile }): Finding[] {
  const sightings = facts.complaints.flatMap(sightingsIn);
  const faults = sightings.filter((sighting) => 'cause' in sighting);
  const refusals = sightings.filter((sighting): sighting is Refusal => !('cause' in sighting));
  return [...credentialsFindings(faults), ...deniedFindings(refusals, facts.policy)];
}
