'use client';

export { EconomyPage as default } from '../../../admin/economy/economy-page';
