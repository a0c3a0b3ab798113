import config from '../../ava.config.js';

export default { ...config, files: ['test/{slow,package}/*.test.js'] };
