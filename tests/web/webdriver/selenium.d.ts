// Selenium has a folder where its types have a file, and an ES module must name the real one.
declare module "selenium-webdriver/remote/index.js" {
  export * from "selenium-webdriver/remote.js";
}
