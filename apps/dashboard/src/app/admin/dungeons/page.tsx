'use client';

export { DungeonsPage as default } from '../../../admin/dungeons/dungeons-page';
