'use client';

export { TimersPage as default } from '../../../admin/timers/timers-page';
