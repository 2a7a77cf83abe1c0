'use client';

export { LobbyPage as default } from '../../../play/lobby/lobby-page';
