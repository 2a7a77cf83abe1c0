'use client';

export { OverviewPage as default } from '../../admin/overview/overview-page';
