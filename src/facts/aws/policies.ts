// Reads a role's inline and attached policies, and what limits them.
import type { RolePolicies } from '../../domain/aws/grants.ts';
import type { IamRole, RoleInUse } from '../../domain/aws/role.ts';
import { parseArn } from '../../domain/iam/arn.ts';
import { parsePolicy, type PolicyFile } from '../../domain/iam/policy.ts';
import { groupBy } from '../../lib/collections.ts';
import { toJson } from '../../lib/json.ts';
import type { Sources } from '../sources.ts';

/** One entry for each role that several controllers may share. A role with any policy unread is left out, with a gap. */
export async function readRolePolicies(
  roles: readonly RoleInUse[],
  sources: Sources,
): Promise<(RolePolicies & { uses: RoleInUse[] })[]> {
  // A Pod Identity association's policy limits its last role only.
  const sessionOf = ({ association, arn }: RoleInUse): string | undefined =>
    (association?.targetRoleArn ?? arn) === arn ? association?.policy || undefined : undefined;
  const groups = groupBy(roles, (use) => typeof use.found === 'object' && `${use.found.arn} ${sessionOf(use)}`);
  const read = [...groups.values()].map(async (uses) => {
    const [{ found: role }] = uses;
    if (typeof role !== 'object') return [];
    const set = await readPolicies(role, sessionOf(uses[0]), sources);
    return set ? { ...set, role, uses, resources: new Set(uses.flatMap(({ resources }) => resources)) } : [];
  });
  return (await Promise.all(read)).flat();
}

async function readPolicies(role: IamRole, session: string | undefined, { aws, inventory: { gaps } }: Sources) {
  if (!aws) return undefined;
  const { name: RoleName, boundaryArn } = role;
  const what = `the policies of IAM role ${RoleName}`;
  /** What IAM has just listed may be deleted before it is read. */
  const present = <T>(answer: T | 'absent' | undefined): T | undefined => {
    if (answer !== 'absent') return answer;
    gaps.add('aws-unread', what, 'they changed while they were read');
    return undefined;
  };
  const parse = (Document: string | undefined, file: string, type: PolicyFile['type']): PolicyFile | undefined => {
    try {
      return { ...parsePolicy(toJson({ Document }), file), type };
    } catch (error) {
      return gaps.addUserError('aws-unread', what, error);
    }
  };
  const readInline = async (PolicyName: string): Promise<PolicyFile | undefined> => {
    const answer = present(await aws.get(what, 'iam:GetRolePolicy', { RoleName, PolicyName }));
    return answer && parse(answer.PolicyDocument, `inline policy ${PolicyName}`, 'inline');
  };
  const readManaged = async (PolicyArn = '', title?: string): Promise<PolicyFile | undefined> => {
    const answer = present(await aws.get(what, 'iam:GetPolicy', { PolicyArn }));
    if (!answer) return undefined;
    const { DefaultVersionId, AttachmentCount = 0, PermissionsBoundaryUsageCount = 0 } = answer.Policy ?? {};
    const version = present(await aws.get(what, 'iam:GetPolicyVersion', { PolicyArn, VersionId: DefaultVersionId }));
    const isShared = AttachmentCount > 1 || PermissionsBoundaryUsageCount > 0;
    const type = parseArn(PolicyArn)?.account === 'aws' ? 'aws' : isShared ? 'shared' : 'managed';
    const file = `${title ?? `${type === 'aws' ? 'AWS ' : ''}managed policy`} ${PolicyArn.split('/').at(-1)}`;
    return version && parse(version.PolicyVersion?.Document, file, type);
  };

  const [inline, attached, limits] = await Promise.all([
    aws.list(what, 'iam:ListRolePolicies', { RoleName }),
    aws.list(what, 'iam:ListAttachedRolePolicies', { RoleName }),
    Promise.all([boundaryArn ?? []].flat().map((arn) => readManaged(arn, 'permissions boundary'))),
  ]);
  if (inline?.length === 0 || attached?.length === 0) return present<never>('absent');
  if (!inline || !attached) return undefined;
  if (session) limits.push(parse(session, "the Pod Identity association's session policy", 'inline'));
  const policies = await Promise.all([
    ...inline.flatMap(({ PolicyNames = [] }) => PolicyNames.map(readInline)),
    ...attached.flatMap(({ AttachedPolicies = [] }) => AttachedPolicies.map(({ PolicyArn }) => readManaged(PolicyArn))),
  ]);
  const isRead = (policy: PolicyFile | undefined): policy is PolicyFile => policy !== undefined;
  return policies.every(isRead) && limits.every(isRead) ? { policies, limits } : undefined;
}
