// How AWS identifies the resources of each kind. data/aws-names.yaml has the rules, and documents their fields.
import { readDataYaml } from '#data';
import { own } from '../../../lib/values.ts';
import type { Crd } from '../../crd/crd.ts';
import { Path } from '../../crd/path.ts';
import { serviceOfGroup } from '../names.ts';

interface NamingRules {
  namedBy?: string[];
  uniqueIn?: 'account' | 'world';
  sharesNamesWith?: { service?: string; kind?: string };
  heldBy?: string[];
  cidrFields?: string[];
  exclusive?: string[];
  dnsRecord?: true;
  dataHeldBy?: string[];
  awsName?: string;
  principal?: string;
  arnType?: string;
}

const table = (): Record<string, NamingRules> => readDataYaml('aws-names.yaml') ?? {};

export function namingRules({ spec }: Crd): NamingRules {
  const service = serviceOfGroup(spec.group) ?? '';
  return { ...own(table(), service), ...own(table(), `${service} ${spec.names.kind}`) };
}

/** The spec fields in which no two resources of the kind can agree, although they do not name the resource. */
export function exclusiveFields(crd: Crd): Path[] {
  return namingRules(crd).exclusive?.map((field) => Path.of('spec', field)) ?? [];
}

/** ACK's name for the service that an ARN calls `awsName`. */
export function findServiceByAwsName(awsName: string): { service: string; arnType?: string } {
  const service = Object.keys(table()).find((key) => table()[key]?.awsName === awsName) ?? awsName;
  return { service, arnType: own(table(), service)?.arnType };
}
