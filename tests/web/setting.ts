/** One of the variables that `cargo xtask test web` sets. */
export function setting(
  name: "CHROMIUM" | "COVEN" | "COVEN_BASELINE_MS" | "COVEN_DESKTOP" | "COVEN_SITE" | "WEBDRIVER",
): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: run these with \`cargo xtask test web\``);
  return value;
}
