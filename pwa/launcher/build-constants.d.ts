// Values that the site build compiles into the launcher.

/** The subresource-integrity hash of each file that the launcher fetches, by name. */
declare const FILE_INTEGRITY: Record<string, string>;

/** Every file that the service worker stores. */
declare const OFFLINE_FILES: string[];

/** audio-worklet.js, bundled. */
declare const AUDIO_WORKLET_SOURCE: string;
