import { appendFileSync } from "node:fs";
import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

/** Enough for what was expected and what came. */
const LINES = 6;

/** Writes a line for each failure, which `cargo xtask test` repeats in its last words. */
export default class Failures implements Reporter {
  constructor(private readonly options: { file?: string }) {}

  onTestEnd(test: TestCase, { error }: TestResult): void {
    if (!error || !this.options.file) return;
    const { file, line } = error.location ?? test.location;
    const said = stripVTControlCharacters(error.message ?? "").split(/\s*\n\s*/, LINES);
    appendFileSync(
      this.options.file,
      `${basename(file)}:${line} ${test.title}: ${said.join(" ")}\n`,
    );
  }
}
