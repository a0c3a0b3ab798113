// Writes a few moments of the healthy stacks into test/recordings/healthy, against which every check is tested.
import { writeFileSync } from 'node:fs';
import { dump } from 'js-yaml';
import { excerpt, readable } from '../live/support/record.js';
import { isSynced } from '../live/support/stage.js';
import { recordingFile } from '../support/recordings.js';
import { momentsOf } from './healthy-moments.js';
import { serviceOf } from './stacks/format.js';

/** By service. The live tests record the others, and each recording makes `npm test` slower. */
const PHASES = {
  ec2: ['deploy', 'update', 'deletion'],
  ecr: ['update'],
  eks: ['deploy', 'deletion'],
  rds: ['deploy', 'update'],
  route53: ['update'],
};

const isUnsettled = (object) => object.status?.conditions && (!isSynced(object) || object.metadata.deletionTimestamp);

/** By phase: the moment to keep is the last of those that rank highest. */
const RANKS = {
  // Something has been created and is not ready, and as much as possible waits for it.
  deploy: (objects) =>
    objects.some((each) => isUnsettled(each) && each.metadata.finalizers) * 100 + objects.filter(isUnsettled).length,
  update: () => 0,
  deletion: (objects) => objects.filter(({ status }) => status?.conditions?.some(isRecoverable)).length,
};

const isRecoverable = ({ type }) => type === 'ACK.Recoverable';

/** Gives how many recordings it wrote. Of a stack that ran twice it takes the slow run. */
export function recordHealthy(runs) {
  let count = 0;
  for (const run of Object.keys(PHASES).flatMap((service) => runs.findLast((each) => each.service === service) ?? [])) {
    const best = new Map();
    for (const { phase, recording } of momentsOf(run)) {
      const objects = recording.objects.filter(serviceOf);
      const rank = RANKS[phase](objects);
      if (objects.length > 0 && rank >= (best.get(phase)?.rank ?? 0)) best.set(phase, { rank, recording, objects });
    }
    for (const [phase, { recording, objects }] of best) {
      if (!PHASES[run.service].includes(phase)) continue;
      const controllers = recording.controllers.map((each) => ({ ...each, log: excerpt(each.log, run.namespace) }));
      const short = { ...recording, controllers, objects: objects.map(readable) };
      writeFileSync(
        recordingFile(`healthy/${run.service}-${phase}`),
        dump(short, { lineWidth: -1, skipInvalid: true, noRefs: true, flowLevel: 5 }),
      );
      count++;
    }
  }
  return count;
}
