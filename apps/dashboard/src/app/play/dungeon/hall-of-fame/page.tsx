'use client';

export { HallOfFamePage as default } from '../../../../play/dungeon/roster/hall-of-fame-page';
