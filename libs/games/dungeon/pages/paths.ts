export const DUNGEON_PATH = '/play/dungeon/';
export const MAKING_PATH = `${DUNGEON_PATH}new/`;
export const MARKET_PATH = `${DUNGEON_PATH}market/`;
export const GRAVEYARD_PATH = `${DUNGEON_PATH}graveyard/`;
export const HALL_OF_FAME_PATH = `${DUNGEON_PATH}hall-of-fame/`;
export const shoppingPath = (characterId: string) => `${MARKET_PATH}?as=${encodeURIComponent(characterId)}`;
