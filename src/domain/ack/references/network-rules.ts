// What AWS asks of the subnets and VPCs that one resource uses. data/networks.yaml documents the rules.
import { readDataYaml } from '#data';
import { dig, own, textAt } from '../../../lib/values.ts';
import { groupOf, type KubeObject } from '../../kube/object.ts';
import { serviceOfGroup } from '../names.ts';
import type { TargetKind } from './reference-targets.ts';

interface NetworkRules {
  anyVpc?: string[];
  twoZones?: boolean;
  onePerZone?: true;
  ownRegion?: true;
  twoZonesIf?: Record<string, string | null>;
}

export function networkRules(object: KubeObject): NetworkRules {
  const table = readDataYaml<Record<string, NetworkRules>>('networks.yaml');
  const rules = own(table, `${serviceOfGroup(groupOf(object))} ${object.kind}`) ?? {};
  const holds = Object.entries(rules.twoZonesIf ?? {}).every(
    ([field, value]) => (dig(object.spec, field) ?? value) === value,
  );
  return { ...rules, twoZones: rules.twoZones && holds };
}

/** Whether a resource of this kind is a VPC, or lies in one. */
export function isInVpc({ service, kind }: TargetKind): boolean {
  return service === 'ec2'
    ? /^(?:VPC|Subnet|SecurityGroup|RouteTable|InternetGateway|NATGateway|VPCEndpoint)$/.test(kind)
    : kind.endsWith('SubnetGroup');
}

/** A subnet's availability zone, by name or by id. Undefined for an expression, a Local Zone or an Outpost. */
export function findZone({ spec }: KubeObject): string | undefined {
  const zone = textAt(spec, 'availabilityZone') ?? textAt(spec, 'availabilityZoneID') ?? '';
  return /^[a-z]+\d-az\d$|^[a-z-]+-\d[a-z]$/.test(zone) && !dig(spec, 'outpostARN') ? zone : undefined;
}
