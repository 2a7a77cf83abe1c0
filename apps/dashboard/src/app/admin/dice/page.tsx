'use client';

export { DicePage as default } from '../../../admin/dice/dice-page';
