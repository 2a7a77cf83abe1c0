'use client';

export { LobbiesPage as default } from '../../../admin/lobbies/lobbies-page';
