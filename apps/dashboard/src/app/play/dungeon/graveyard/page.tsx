'use client';

export { GraveyardPage as default } from '../../../../play/dungeon/roster/graveyard-page';
