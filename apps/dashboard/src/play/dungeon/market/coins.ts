import { formatNumber } from '../../../ui/words';

export const coinsText = (coins: number) => `${formatNumber(coins)} ${coins === 1 ? 'coin' : 'coins'}`;
