'use client';

export { PlayersPage as default } from '../../../admin/players/players-page';
