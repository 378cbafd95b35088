import config from './playwright.config.js';

// One at a time, so that they do not disturb each other.
export default { ...config, use: {}, projects: undefined, testMatch: '*.bench.js', workers: 1 };
