'use client';

export { CharactersPage as default } from '../../../play/dungeon/roster/characters-page';
