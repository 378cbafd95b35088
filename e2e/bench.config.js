import config from './playwright.config.js';

export default { ...config, projects: undefined, testMatch: '*.bench.js' };
