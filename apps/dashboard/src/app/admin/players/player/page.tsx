'use client';

export { PlayerPage as default } from '../../../../admin/players/player-page';
