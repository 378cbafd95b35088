// Brings pwa/launcher/game/boundary.js up to date with the C sources: npm run boundary

import { writeBoundary } from './boundary/generate.mjs';

writeBoundary();
