'use client';

export { MarketPage as default } from '../../../../play/dungeon/market/market-page';
