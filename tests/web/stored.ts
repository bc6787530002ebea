import type { Page } from "@playwright/test";

/** The size of each of the game's files that has reached its database. */
export function storedSizes(page: Page): Promise<Record<string, number>> {
  return page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    const database = await answer(indexedDB.open("coven-rush"));
    const files = database.transaction("files").objectStore("files");
    const [names, contents] = await Promise.all([
      answer(files.getAllKeys()),
      answer(files.getAll()),
    ]);
    database.close();
    return Object.fromEntries(names.map((name, at) => [name, contents[at].length]));
  });
}
