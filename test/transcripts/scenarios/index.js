// A scenario is `{files, args, formats}`, and its transcript is ../NAME.txt. One that is named after a finding code is
// that code's example, so it shows as little else as it can.
import { CLUSTER_SCENARIOS as CLUSTER } from './cluster.js';
import { CRDS } from './crds.js';
import { DIAGNOSIS } from './diagnosis.js';
import { EDITS } from './edits.js';
import { ERRORS } from './errors.js';
import { FIELDS } from './fields.js';
import { GUIDE } from './guide.js';
import { IAM, IAM_WITH_AWS } from './iam.js';
import { POLICY } from './policy.js';
import { RBAC } from './rbac.js';
import { REPOSITORIES } from './repositories.js';
import { REVIEWS } from './reviews.js';
import { SIBLINGS } from './siblings.js';
import { SYNCED } from './synced.js';
import { UPGRADES } from './upgrades.js';
import { VALUES } from './values.js';
import { WHY } from './why.js';

export const SCENARIOS = {
  ...CRDS,
  ...UPGRADES,
  ...REVIEWS,
  ...REPOSITORIES,
  ...FIELDS,
  ...WHY,
  ...SYNCED,
  ...VALUES,
  ...EDITS,
  ...SIBLINGS,
  ...ERRORS,
  ...IAM,
  ...POLICY,
  ...RBAC,
  ...DIAGNOSIS,
};

export const CLUSTER_SCENARIOS = { ...CLUSTER, ...IAM_WITH_AWS, ...GUIDE };
