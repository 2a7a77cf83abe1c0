'use client';

export { GamePage as default } from '../../../games/game-page';
