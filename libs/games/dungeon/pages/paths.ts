import { withQuery } from 'rollbook/react';

export const DUNGEON_PATH = '/play/dungeon/';
export const MAKING_PATH = `${DUNGEON_PATH}new/`;
export const MARKET_PATH = `${DUNGEON_PATH}market/`;
export const GRAVEYARD_PATH = `${DUNGEON_PATH}graveyard/`;
export const HALL_OF_FAME_PATH = `${DUNGEON_PATH}hall-of-fame/`;
export const shoppingPath = (as: string) => withQuery(MARKET_PATH, { as });

export const characterPath = (id: string) => withQuery('/admin/economy/character/', { id });
export const itemPath = (id: string) => withQuery('/admin/economy/item/', { id });
export const tradePath = (listing: string) => withQuery('/admin/economy/ledger/', { listing });
export const runsPath = (character: string) => withQuery('/admin/dungeons/', { character });
export const runPath = (character: string, run: number) => withQuery('/admin/dungeons/run/', { character, run });
