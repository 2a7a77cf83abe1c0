'use client';

export { ProjectionsPage as default } from '../../../admin/projections/projections-page';
