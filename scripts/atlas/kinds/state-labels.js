// What a state's name says of a resource. These labels are model-labelled: AWS's models list states without meanings.
// A state that may be wanted, such as stopped, disabled or deleted, gets no label.

const STEADY =
  /^(?:active|available|in service|ready|running|enabled|issued|deployed|healthy|completed?|succeeded|created|insync)$/;
const BAD =
  /\b(?:failed|failure|error|incompatible|inaccessible|impaired|degraded|unhealthy|unsuccessful|insufficient capacity|storage full|timed out|critical action required)\b/;
const PASSING =
  /^(?:pending|(?:create |update |delete |creation |deletion )?in progress|(?:system )?updating|creating|deleting|modifying|provisioning|initializing|starting|stopping|rebooting|upgrading|backing up|renaming|resetting|snapshotting|restoring|rolling back|enabling|disabling|attaching|detaching|associating|disassociating|shutting down|terminating|preparing|maintenance|configuring .+)$/;
/** Bad for these kinds only: a capacity reservation expires as planned, and an archived Aurora cluster is only paused. */
const BAD_FOR_KIND = new Set([
  'Certificate EXPIRED',
  'CertificateAuthority EXPIRED',
  'Domain Isolated',
  'Table ARCHIVED',
]);

/** `steady`, `passing`, `bad`, or nothing where the name leaves doubt. */
export function labelState(state, kind) {
  const words = state
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_]/g, ' ')
    .toLowerCase();
  if (BAD.test(words) || BAD_FOR_KIND.has(`${kind} ${state}`)) return 'bad';
  if (PASSING.test(words)) return 'passing';
  return STEADY.test(words) ? 'steady' : undefined;
}
