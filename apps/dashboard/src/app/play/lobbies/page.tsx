'use client';

export { LobbiesPage as default } from '../../../play/lobby/lobbies-page';
