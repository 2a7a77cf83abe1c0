interface Identified {
  readonly id: string | number;
}

export function withId<Thing extends Identified>(things: readonly Thing[], id: Thing['id']): Thing | undefined {
  return things.find((thing) => thing.id === id);
}

export function without<Thing extends Identified>(things: readonly Thing[], id: Thing['id']): Thing[] {
  return things.filter((thing) => thing.id !== id);
}

export function idsOf(things: readonly { readonly id: string }[]): string[] {
  return things.map((thing) => thing.id);
}

/** The thing that an accepted action or a stored event names. */
export function known<Thing extends Identified>(things: readonly Thing[], id: Thing['id']): Thing {
  const thing = withId(things, id);
  if (!thing) throw new Error(`${id} is not where it should be.`);
  return thing;
}
