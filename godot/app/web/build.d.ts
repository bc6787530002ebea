/** Written by the export at the head of the worker. */
declare const BUILD: { digest: string; files: string[] };
