import type { Page } from "@playwright/test";

/** The size of each of the game's files that has reached IndexedDB. */
export function storedSizes(page: Page): Promise<Record<string, number>> {
  return page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    const database = await answer(indexedDB.open("/userfs"));
    const files = database.transaction("FILE_DATA").objectStore("FILE_DATA");
    const [paths, entries] = await Promise.all([
      answer(files.getAllKeys()),
      answer(files.getAll()),
    ]);
    database.close();
    const name = (path: IDBValidKey) => String(path).split("/").at(-1);
    return Object.fromEntries(paths.map((path, at) => [name(path), entries[at].contents?.length]));
  });
}
