// An EKS Capability's health, as DescribeCapability gives it.
export interface CapabilityHealth {
  name: string;
  status: string;
  issues: { code?: string; message?: string }[];
}

/** The guide and the API list different statuses, so any other counts as a fault. */
const WORKING = ['ACTIVE', 'UPDATING', 'CREATING'];

export const isUnhealthy = ({ status, issues }: CapabilityHealth): boolean =>
  issues.length > 0 || !WORKING.includes(status);
