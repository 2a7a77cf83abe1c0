'use client';

export { TournamentsPage as default } from '../../../play/tournament/tournaments-page';
