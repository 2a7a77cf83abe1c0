'use client';

export { GamesPage as default } from '../../../admin/games/games-page';
