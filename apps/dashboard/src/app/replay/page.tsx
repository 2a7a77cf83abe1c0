'use client';

export { ReplayPage as default } from '../../replay/replay-page';
