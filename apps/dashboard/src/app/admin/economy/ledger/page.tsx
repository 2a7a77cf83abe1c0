'use client';

export { LedgerPage as default } from '../../../../admin/economy/ledger';
