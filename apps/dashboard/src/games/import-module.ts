/** The exports of one of a game's modules, at an address that the API gave. */
export async function importModule(address: string): Promise<unknown> {
  (await import('./host-modules')).supplyHostModules();
  return import(/* webpackIgnore: true */ address);
}
