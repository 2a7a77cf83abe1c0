import { formatNumber } from 'rollbook/react';

export const coinsText = (coins: number) => `${formatNumber(coins)} ${coins === 1 ? 'coin' : 'coins'}`;
