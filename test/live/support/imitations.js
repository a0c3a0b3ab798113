// Where moto differs from AWS in a way that stops a controller, or hides a fault, the proxy answers as AWS would.
// Whatever rests on these shows what the controller does with our imitation, and proves nothing about AWS.
import { errorAnswer, jsonAnswer, withBody } from './aws-request.js';

/** moto writes Python's None for a field that AWS leaves out, and the controller copies that into the spec. */
async function withoutNone(_call, forward) {
  const answer = await forward();
  return withBody(answer, answer.body.replace(/<(\w+)>None<\/\1>/g, ''));
}

/** By `service:Operation`. Each is given the call, `forward` for moto's own answer, and `ask` for other calls to moto. */
export function imitations() {
  const tableKeys = new Map();
  const throughputs = new Map();
  const insights = new Map();
  const insightsOf = (TableName) =>
    jsonAnswer({ TableName, ContributorInsightsStatus: insights.get(TableName) ?? 'DISABLED' });
  return {
    // moto lacks these two operations.
    'dynamodb:DescribeContributorInsights': ({ input }) => insightsOf(input.TableName),
    'dynamodb:UpdateContributorInsights'({ input }) {
      insights.set(input.TableName, input.ContributorInsightsAction === 'ENABLE' ? 'ENABLED' : 'DISABLED');
      return insightsOf(input.TableName);
    },

    // moto accepts a change of key, and forgets it.
    'dynamodb:UpdateTable'({ input }, forward) {
      if (input.SSESpecification?.KMSMasterKeyId) tableKeys.set(input.TableName, input.SSESpecification.KMSMasterKeyId);
      return forward();
    },

    // AWS returns the key's ARN however the key was named. moto returns what it was given.
    async 'dynamodb:DescribeTable'({ input }, forward, ask) {
      const answer = await forward();
      const output = answer.status === 200 ? JSON.parse(answer.body) : undefined;
      const encryption = output?.Table.SSEDescription;
      if (!encryption?.KMSMasterKeyArn) return answer;
      const key = await ask('kms', 'DescribeKey', {
        KeyId: tableKeys.get(input.TableName) ?? encryption.KMSMasterKeyArn,
      });
      if (key.ok) encryption.KMSMasterKeyArn = key.output.KeyMetadata.Arn;
      return jsonAnswer(output);
    },

    // AWS ends a subnet's associations with it. moto keeps them, and so never deletes the route table.
    async 'ec2:DeleteSubnet'({ input: { SubnetId } }, forward, ask) {
      const filter = { 'Filter.1.Name': 'association.subnet-id', 'Filter.1.Value.1': SubnetId };
      const { output } = await ask('ec2', 'DescribeRouteTables', filter);
      const answer = await forward();
      const association = output.split('<item>').find((item) => item.includes(`<subnetId>${SubnetId}<`));
      const AssociationId = association?.match(/rtbassoc-\w+/)?.[0];
      if (answer.status === 200 && AssociationId) await ask('ec2', 'DisassociateRouteTable', { AssociationId });
      return answer;
    },

    // AWS frees a NAT gateway's address with it.
    async 'ec2:DeleteNatGateway'({ input }, forward, ask) {
      const gateway = await ask('ec2', 'DescribeNatGateways', { 'NatGatewayId.1': input.NatGatewayId });
      const allocation = /eipalloc-\w+/.exec(gateway.output)?.[0];
      const address = allocation && (await ask('ec2', 'DescribeAddresses', { 'AllocationId.1': allocation }));
      const AssociationId = address?.output.match(/eipassoc-\w+/)?.[0];
      if (AssociationId) await ask('ec2', 'DisassociateAddress', { AssociationId });
      return forward();
    },

    // moto lists a launch template with the tags that it was created with.
    async 'ec2:DescribeLaunchTemplates'(_call, forward, ask) {
      const answer = await forward();
      const [id, ...others] = answer.body.match(/\blt-[0-9a-f]+/g) ?? [];
      if (!id || others.length > 0) return answer;
      const { output } = await ask('ec2', 'DescribeTags', { 'Filter.1.Name': 'resource-id', 'Filter.1.Value.1': id });
      const tags = /<tagSet>[^]*<\/tagSet>|<tagSet\/>/;
      return withBody(answer, answer.body.replace(tags, tags.exec(output)?.[0] ?? ''));
    },

    // moto has no replication or protection against it, and cannot change a file system's throughput.
    'elasticfilesystem:DescribeReplicationConfigurations': (call) =>
      errorAnswer(call, 404, 'ReplicationNotFound', 'No replications found.'),
    async 'elasticfilesystem:UpdateFileSystem'({ input: { FileSystemId, ...throughput } }, _forward, ask) {
      throughputs.set(FileSystemId, throughput);
      const { output } = await ask('efs', 'DescribeFileSystems', { FileSystemId });
      return jsonAnswer({ ...output.FileSystems[0], ...throughput }, 202);
    },
    async 'elasticfilesystem:DescribeFileSystems'(_call, forward) {
      const answer = await forward();
      if (answer.status !== 200) return answer;
      const { FileSystems, ...rest } = JSON.parse(answer.body);
      const FileSystemProtection = { ReplicationOverwriteProtection: 'ENABLED' };
      const updated = FileSystems.map((each) => ({
        ...each,
        FileSystemProtection,
        ...throughputs.get(each.FileSystemId),
      }));
      return jsonAnswer({ ...rest, FileSystems: updated });
    },

    // AWS takes an ARN for the id.
    async 'elasticfilesystem:TagResource'({ input: { ResourceId, Tags } }, _forward, ask) {
      await ask('efs', 'TagResource', { ResourceId: ResourceId.split('/').at(-1), Tags });
      return jsonAnswer({});
    },

    // AWS always says whether a list goes on, and the controller panics without that.
    async 'iam:ListPolicyVersions'(_call, forward) {
      const answer = await forward();
      const end = '</ListPolicyVersionsResult>';
      const body = answer.body.replace(end, `<IsTruncated>false</IsTruncated>${end}`);
      return { status: answer.status, headers: { 'content-type': 'text/xml' }, body };
    },

    // moto loses a subnet group that is modified, so a call that changes nothing is kept from it.
    async 'rds:ModifyDBSubnetGroup'({ input }, forward, ask) {
      const { output } = await ask('rds', 'DescribeDBSubnetGroups', { DBSubnetGroupName: input.DBSubnetGroupName });
      const subnetsIn = (text) => String(text.match(/subnet-[0-9a-f]+\b/g)?.toSorted());
      const isSame =
        subnetsIn(output) === subnetsIn(JSON.stringify(input)) &&
        output.includes(`<DBSubnetGroupDescription>${input.DBSubnetGroupDescription}<`);
      if (!isSame) return forward();
      const body = output
        .replace(/<\/?DBSubnetGroups>/g, '')
        .replaceAll('DescribeDBSubnetGroups', 'ModifyDBSubnetGroup');
      return { status: 200, headers: { 'content-type': 'text/xml' }, body };
    },

    'route53:CreateHealthCheck': withoutNone,
    'route53:GetHealthCheck': withoutNone,
    'route53:UpdateHealthCheck': withoutNone,

    // AWS encrypts every bucket, and the controller panics on one that is not.
    async 's3:GetBucketEncryption'(_call, forward) {
      const answer = await forward();
      if (!answer.body.includes('ServerSideEncryptionConfigurationNotFoundError')) return answer;
      const byDefault =
        '<ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault>';
      const body = `<ServerSideEncryptionConfiguration><Rule>${byDefault}</Rule></ServerSideEncryptionConfiguration>`;
      return { status: 200, headers: { 'content-type': 'application/xml' }, body };
    },

    // AWS returns a queue's policy without its white space.
    async 'sqs:GetQueueAttributes'(_call, forward) {
      const answer = await forward();
      const output = answer.status === 200 ? JSON.parse(answer.body) : undefined;
      if (!output?.Attributes?.Policy) return answer;
      output.Attributes.Policy = JSON.stringify(JSON.parse(output.Attributes.Policy));
      return jsonAnswer(output);
    },
  };
}
