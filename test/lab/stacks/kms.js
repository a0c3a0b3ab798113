import { ACCOUNT } from '../../live/support/aws.js';
import { objectsOf, ref } from './format.js';

export default function stack(namespace) {
  const kms = objectsOf('kms', namespace);
  const AliasName = `alias/${namespace}-data`;
  const unknownKey = '0a1b2c3d-0a1b-4c3d-8e5f-0a1b2c3d4e5f';
  return [
    {
      object: kms('Key', 'data', {
        description: `Data of ${namespace}`,
        enableKeyRotation: true,
        tags: [{ tagKey: 'team', tagValue: 'shop' }],
      }),
      update: { 'tags.0.tagValue': 'platform' },
      bad: [{ keySpec: 'AES_256' }],
      conflicting: [{ keyUsage: 'SIGN_VERIFY', keySpec: 'SYMMETRIC_DEFAULT' }],
      byHand: ({ status: { keyID: KeyId } }) => ({
        read: ['GetKeyRotationStatus', { KeyId }],
        change: ['DisableKeyRotation', { KeyId }],
        changes: 'enableKeyRotation',
        remove: ['ScheduleKeyDeletion', { KeyId, PendingWindowInDays: 7 }],
      }),
    },
    {
      object: kms('Alias', 'data-alias', { name: AliasName, targetKeyRef: ref('data') }),
      namedBy: 'name',
      bad: [
        { name: `alias/aws/${namespace}` },
        { name: `alias/${namespace} data` },
        { targetKeyID: unknownKey, targetKeyRef: null },
      ],
      byHand: (_stored, find) => ({
        read: ['ListAliases', { KeyId: find('data').status.keyID }],
        remove: ['DeleteAlias', { AliasName }],
      }),
    },
    {
      object: kms('Grant', 'decrypt', {
        name: `${namespace}-decrypt`,
        keyRef: ref('data'),
        granteePrincipal: `arn:aws:iam::${ACCOUNT}:root`,
        operations: ['Decrypt'],
      }),
      goesFirst: true,
      createOnly: [{ operations: ['Decrypt', 'Encrypt'] }],
      bad: [{ keyID: unknownKey, keyRef: null }, { operations: ['kms:Decrypt'] }],
      byHand: ({ status }, find) => ({
        read: ['ListGrants', { KeyId: find('data').status.keyID }],
        remove: ['RevokeGrant', { KeyId: find('data').status.keyID, GrantId: status.grantID }],
      }),
    },
  ];
}
