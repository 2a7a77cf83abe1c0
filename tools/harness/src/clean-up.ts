const pending = [];

afterAll(async () => {
  for (const cleanUp of pending.splice(0).reverse()) await cleanUp();
});

/** Clean-ups run in reverse order, once the test file is done. */
export function afterThisFile(cleanUp) {
  pending.push(cleanUp);
}
