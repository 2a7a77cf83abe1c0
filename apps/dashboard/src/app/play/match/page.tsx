'use client';

export { MatchPage as default } from '../../../play/match/match-page';
