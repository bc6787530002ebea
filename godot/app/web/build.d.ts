/** Written by the export at the head of the worker. `files` has the SHA-256 of each. */
declare const BUILD: { digest: string; files: Record<string, string> };
