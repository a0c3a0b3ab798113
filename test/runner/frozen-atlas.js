// Gives this process, and the plugins that it starts, the frozen atlas. Import it before anything of src.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installFrozen } from '../../scripts/atlas/frozen.js';
import { scratchFolder } from '../support/run.js';

const FROZEN = installFrozen(scratchFolder());

process.env.ACK_DOCTOR_TEST_PLUGIN = FROZEN;
// A build replaces this name with its own data's place, so a user's run cannot be redirected in this way.
globalThis.BUILT_DATA = { folder: pathToFileURL(join(FROZEN, 'data/')).href };
