// Objects whose trouble lies with another object.
import { managed, recoverable, synced, terminal } from '../../support/ack-objects.js';
import { deployment } from '../../support/builders.js';
import { onDump } from './shop.js';

const why = (...objects) => onDump('why -A', objects);
const inShop = (service, kind, more) => ({ service, kind, namespace: 'shop', ...more });
const ROLE = 'arn:aws:iam::111122223333:role/jobs';
const GROUP = 'arn:aws:rds:eu-west-1:111122223333:subgrp:data';
const adoptedRole = (name) => managed(name, { name: 'jobs' }, synced, inShop('iam', 'Role', { aws: { arn: ROLE } }));
const subnet = (name, cidrBlock, conditions) =>
  managed(name, { cidrBlock, vpcRef: { from: { name: 'main' } } }, conditions, inShop('ec2', 'Subnet'));

const rule = (name, conditions) =>
  managed(name, { listenerRef: { from: { name: 'https' } }, priority: 10 }, conditions, inShop('elbv2', 'Rule'));

function vpc() {
  const object = managed('main', { cidrBlocks: ['10.8.0.0/16'] }, synced, inShop('ec2', 'VPC'));
  return { ...object, status: { ...object.status, vpcID: 'vpc-0a1b2c3d' } };
}

export const SIBLINGS = {
  'sibling-needed': why(
    deployment({ service: 'eks', version: '1.11.1' }),
    adoptedRole('jobs'),
    managed(
      'jobs',
      { name: 'jobs', clusterName: 'main', podExecutionRoleARN: ROLE },
      terminal(`InvalidParameterException: The role ${ROLE} does not exist`),
      inShop('eks', 'FargateProfile'),
    ),
  ),
  'reference-lost': why(
    managed('main', { name: 'main' }, synced, inShop('eks', 'Cluster', { deletionTimestamp: '2026-03-01T10:00:00Z' })),
    managed('dns', { name: 'coredns', clusterRef: { from: { name: 'main' } } }, synced, inShop('eks', 'Addon')),
  ),
  'still-in-use': why(
    managed(
      'data',
      { name: 'data' },
      recoverable('InvalidDBSubnetGroupStateFault: Cannot delete the subnet group, as a database is still using it'),
      inShop('rds', 'DBSubnetGroup', { deletionTimestamp: '2026-03-01T10:00:00Z', aws: { arn: GROUP } }),
    ),
    managed('orders', { dbSubnetGroupRef: { from: { name: 'data' } } }, synced, inShop('rds', 'DBInstance')),
    managed('ledger', { dbSubnetGroupName: 'data' }, synced, inShop('rds', 'DBCluster', { namespace: 'books' })),
  ),
  'cidr-refused': why(
    vpc(),
    subnet('web', '10.8.4.0/24', synced),
    subnet(
      'jobs',
      '10.8.0.0/20',
      recoverable("InvalidSubnet.Conflict: The CIDR '10.8.0.0/20' conflicts with another subnet"),
    ),
  ),
  'value-taken': why(
    rule('api', synced),
    rule('admin', recoverable("PriorityInUse: Priority '10' is currently in use")),
  ),
  'resource-shared': why(adoptedRole('jobs'), adoptedRole('jobs-renamed')),
};
