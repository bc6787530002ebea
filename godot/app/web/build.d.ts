/** Written by the export at the head of the worker. */
declare const BUILD: {
  digest: string;
  /** Its page has this too. */
  stamp: string;
  /** The SHA-256 of each. */
  files: Record<string, string>;
};
