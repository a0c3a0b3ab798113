import { groupBy } from '../../collections.ts';
import type { Complaint } from '../../facts/complaint.ts';
import type { Controller } from '../../facts/controller.ts';
import type { KnownComplaint, WhyFacts } from '../../facts/why-facts.ts';
import type { KubeObject } from '../../cluster/object.ts';
import type { Quote, Wakeable } from '../../report/details/why.ts';
import { isTerminal } from '../../runtime/conditions.ts';
import type { MessageKind } from '../../runtime/messages.ts';

const LONGEST_QUOTE = 4000;

export function quote({ text, source }: Complaint): Quote {
  return { message: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text, source };
}

export function ofKind({ complaints }: WhyFacts, ...kinds: MessageKind[]): KnownComplaint[] {
  return complaints.filter(({ kind }) => kinds.includes(kind));
}

/** Complaints about no object of the run are under `undefined`. */
export function byObject(complaints: readonly KnownComplaint[]): Map<KubeObject | undefined, KnownComplaint[]> {
  return groupBy(complaints, ({ resource }) => resource?.object);
}

export function wakeable(object: KubeObject | undefined, controller: Controller | undefined): Wakeable {
  const metadata = controller?.workload?.deployment.metadata;
  return {
    terminal: object !== undefined && isTerminal(object),
    deployment: metadata && { namespace: metadata.namespace, name: metadata.name },
  };
}
