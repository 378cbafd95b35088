// Prints the Linux program's licence notices. `cmake --install` runs it.

import { fileURLToPath } from 'node:url';
import { linuxNotices } from './site/notices.mjs';

process.stdout.write(await linuxNotices(fileURLToPath(new URL('..', import.meta.url))));
