const withQuery = (path: string, parameters: Record<string, string | number>) =>
  `/admin/${path}/?${new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, String(value)])).toString()}`;

export const accountPath = (id: string) => withQuery('players/player', { id });
export const characterPath = (id: string) => withQuery('economy/character', { id });
export const itemPath = (id: string) => withQuery('economy/item', { id });
export const tradePath = (listing: string) => withQuery('economy/ledger', { listing });
export const runPath = (character: string, run: number) => withQuery('dungeons/run', { character, run });
export const runsPath = (character: string) => withQuery('dungeons', { character });
export const eventPath = (position: number) => withQuery('events/event', { position });
export const eventsPath = (filter: Record<string, string>) => withQuery('events', filter);
export const auditPath = (subject: string) => withQuery('audit', { subject });
