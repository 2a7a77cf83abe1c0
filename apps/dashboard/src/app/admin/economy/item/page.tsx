'use client';

export { ItemPage as default } from '../../../../admin/economy/item-page';
