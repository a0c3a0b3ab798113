import config from '../../ava.config.js';
// Fails at once without the clones.
import '../support/clones.js';

export default { ...config, files: ['test/clones/*.test.js'] };
