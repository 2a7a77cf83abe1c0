'use client';

export { MakingPage as default } from '../../../../play/dungeon/roster/making-page';
