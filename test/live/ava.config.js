import config from '../../ava.config.js';

export default { ...config, concurrency: 2, files: ['test/live/*.test.js'] };
