// The Install button, shown while the browser offers installation.

import { button } from './dom.js';

export function offerInstall() {
  const install = button('install');
  window.addEventListener('beforeinstallprompt', (event) => {
    const offer = /** @type {Event & { prompt(): Promise<unknown> }} */ (event);
    install.hidden = false;
    install.onclick = () => {
      install.hidden = true;
      offer.prompt();
    };
  });
  window.addEventListener('appinstalled', () => (install.hidden = true));
}
