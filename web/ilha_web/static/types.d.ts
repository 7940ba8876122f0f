// What the build tells the page (site/page.py and site/packs.py), and what the splash offers the modules.

export interface Build {
  version: string;
  commit: string;
  publicUrl: string;
  single: boolean;
  singleFileUrl: string;
  relays: string[];
  /** The ntfy server for turn alerts, or "". */
  notify: string;
  /** The names of the bots that `ilha serve --bot` offers. */
  ownBots: string[];
  licences: string;
  /** The path that keeps this copy's storage apart from others on the origin. Set by the splash. */
  scope: string;
}

export type AssetTable = Record<string, { url: string; size: number }>;

/** Which packs of Python there are, by asset path, and when each is wanted. */
export interface Plan {
  library: string;
  wheel: string;
  wheelName: string;
  /** All that Pyodide needs to start. The first packs arrive while it does. */
  core: string;
  first: string[];
  games: Record<string, { sign: string; pack: string }>;
  /** The packs that each feature needs, by its name. */
  features: Record<string, string[]>;
  /** The features that the screen of each route needs, by the route's name. */
  routes: Record<string, string[]>;
  bots: string[];
  /** charset-normalizer, which is fetched when a file is chosen. */
  decoder: string;
}

export interface Config {
  release: string;
  build: Build;
  assets: AssetTable;
  /** The modules that a start needs. */
  scripts: string[];
  python: Plan;
  words: Record<string, Record<string, string>>;
}

export interface Splash {
  config: Config;
  base: string;
  /** Fetches that are already under way, by asset path. */
  downloads: Record<string, Promise<Response>>;
  openWorker(url: string): Worker;
  show(): void;
  progress(percent: number, key: string): void;
  /** Hands over the tap, if any, that was made before the page's own listeners were there. */
  passOnTap(): void;
  painted(): void;
  done(): void;
  failed(error: unknown): void;
  crash(error: unknown): void;
}

export interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array, options?: { canOwn: boolean }): void;
}

/** The little of Pyodide that is used. */
export interface Pyodide {
  FS: FileSystem;
  ffi: { PythonError: ErrorConstructor };
  loadedPackages: Record<string, string>;
  runPython(code: string): unknown;
  unpackArchive(archive: Uint8Array, format: string, options: { extractDir: string }): void;
}

declare global {
  var ilhaSplash: Splash;
  var ilhaImport: (importer: string, name: string) => Promise<unknown>;
}
