'use client';

export { TournamentPage as default } from '../../../play/tournament/tournament-page';
