/** The build writes this above service-worker.js. `files` holds each file's SHA-256, in base 64, by URL. */
declare const RELEASE: { id: string; pages: string[]; files: Record<string, string> };
