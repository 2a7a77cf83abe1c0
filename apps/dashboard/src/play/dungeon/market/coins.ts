import { formatNumber } from '@rollbook/react/ui/words';

export const coinsText = (coins: number) => `${formatNumber(coins)} ${coins === 1 ? 'coin' : 'coins'}`;
