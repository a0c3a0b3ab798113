import { ACCOUNT } from '../../live/support/aws.js';
import { objectsOf, policy, tags } from './format.js';

const keepLast = (selection, action = { type: 'expire' }) =>
  JSON.stringify({
    rules: [
      { rulePriority: 1, selection: { tagStatus: 'any', countType: 'imageCountMoreThan', ...selection }, action },
    ],
  });

const byHand = ({ spec: { name: repositoryName } }) => ({
  read: ['DescribeRepositories', { repositoryNames: [repositoryName] }],
  change: ['PutImageTagMutability', { repositoryName, imageTagMutability: 'MUTABLE' }],
  changes: 'imageTagMutability',
  remove: ['DeleteRepository', { repositoryName, force: true }],
});

export default function stack(namespace) {
  const ecr = objectsOf('ecr', namespace);
  const pull = { Sid: 'Pull', Principal: { AWS: `arn:aws:iam::${ACCOUNT}:root` }, Action: 'ecr:BatchGetImage' };
  return [
    {
      object: ecr('Repository', 'web', {
        name: `${namespace}/web`,
        imageTagMutability: 'IMMUTABLE',
        imageScanningConfiguration: { scanOnPush: true },
        encryptionConfiguration: { encryptionType: 'AES256' },
        tags: tags('shop'),
      }),
      namedBy: 'name',
      update: { 'imageScanningConfiguration.scanOnPush': false },
      createOnly: [{ 'encryptionConfiguration.encryptionType': 'KMS' }],
      bad: [{ name: `${namespace}/Web` }, { imageTagMutability: 'Immutable' }, { registryID: '210987654321' }],
      conflicting: [
        {
          imageTagMutabilityExclusionFilters: [{ filterType: 'WILDCARD', filter: 'latest' }],
          imageTagMutability: 'IMMUTABLE',
        },
      ],
      byHand,
    },
    {
      object: ecr('Repository', 'worker', {
        name: `${namespace}/worker`,
        imageTagMutability: 'IMMUTABLE',
        lifecyclePolicy: keepLast({ countNumber: 30 }),
        policy: policy(pull),
      }),
      namedBy: 'name',
      update: { lifecyclePolicy: keepLast({ countNumber: 50 }) },
      bad: [
        { name: `${namespace}/worker:latest` },
        { lifecyclePolicy: keepLast({ countNumber: 0 }) },
        { lifecyclePolicy: keepLast({ countNumber: 30 }, { type: 'delete' }) },
        { lifecyclePolicy: keepLast({ count: 30 }) },
        { policy: policy({ ...pull, Effect: 'allow' }) },
      ],
      byHand,
    },
  ];
}
