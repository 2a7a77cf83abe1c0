'use client';

export { MatchesPage as default } from '../../../admin/matches/matches-page';
