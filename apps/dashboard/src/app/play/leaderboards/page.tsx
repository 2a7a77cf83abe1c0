'use client';

export { LeaderboardsPage as default } from '../../../play/standings/leaderboards-page';
