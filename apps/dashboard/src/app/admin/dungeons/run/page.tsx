'use client';

export { RunPage as default } from '../../../../admin/dungeons/run-page';
