// Real faults in the shipped Linux program, caused by a library that is loaded in front of SDL.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { root } from '../../conformance/scenarios.mjs';
import { folderOf } from '../../tool/tool.mjs';

const FAULTS = {
  'a write through a null pointer': 'void SDL_GL_SwapWindow(void) { *(volatile int *)0 = 1; }',
  'a stack overflow': 'void SDL_GL_SwapWindow(void) { SDL_GL_SwapWindow(); }',
  'a fault on another thread': `
    #include <pthread.h>
    static void *fall(void *nowhere) { return *(void **)nowhere; }
    void SDL_GL_SwapWindow(void) { pthread_t t; pthread_create(&t, 0, fall, 0); pthread_join(t, 0); }`,
};

for (const [fault, source] of Object.entries(FAULTS)) {
  test(`${fault} leaves a report that shows where it was`, () => {
    const home = folderOf({ 'fault.c': source });
    execFileSync('gcc', ['-shared', '-fPIC', '-o', 'fault.so', 'fault.c'], { cwd: home });
    // The loader splits this list at spaces, which the folder's name has.
    const env = { HOME: home, LD_PRELOAD: './fault.so', SDL_VIDEODRIVER: 'offscreen' };
    const { signal, stderr } = spawnSync(join(root, 'build/native/th08'), {
      cwd: home,
      env: { ...env, SDL_AUDIODRIVER: 'dummy' },
      encoding: 'utf8',
      timeout: 60_000,
    });
    assert.equal(signal, 'SIGSEGV', stderr);
    const path = /Its report is (.+)/.exec(stderr)?.[1];
    assert.ok(path?.startsWith(join(home, '.local/share/th08-web/free/crash-')), stderr);
    assert.match(
      readFileSync(path, 'utf8'),
      /profile free\nGame: scene \w+, frame \d+.*\nCrash: SIGSEGV\nStack:\n(.*\n){1,4}\.\/fault\.so/,
    );
  });
}
